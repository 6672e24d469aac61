// The two screens of a picture, which are loaded with their styles when the first one comes.

import "./scan.css";
import "./compare.css";

export { Comparing } from "./comparing";
export { Inspecting } from "./inspecting";
export { ScanScreen } from "./scanScreen";
