import { initSync, Job } from "../generated/hexadoku";
import { serve } from "./serve";

serve(initSync, Job);
