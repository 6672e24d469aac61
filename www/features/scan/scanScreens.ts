// The two screens of a picture, which are loaded with their styles when the first one comes.

import "./scan.css";
import "./compare.css";

export { Comparing } from "./comparing";
export { Inspecting } from "./inspecting";
export { Pixels } from "./Pixels";
export { Reporting } from "./reporting";
export { Retyping } from "./retyping";
export { ScanScreen } from "./scanScreen";
