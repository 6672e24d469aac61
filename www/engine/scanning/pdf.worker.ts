// Bundling turns pdf.js's worker into a `.js` file. Many hosts serve `.mjs` with the wrong type.

import "pdfjs-dist/legacy/build/pdf.worker.mjs";
