// Bundled here, pdf.js's worker is a `.js` file. Many hosts know no type for its own `.mjs`.

import "pdfjs-dist/legacy/build/pdf.worker.mjs";
