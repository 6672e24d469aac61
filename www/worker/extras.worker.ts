import { initSync, Job } from "../generated/extras/extras";
import { serve } from "./serve";

serve(initSync, Job);
