import { initSync, Job } from "../generated/core/core";
import { serve } from "./serve";

serve(initSync, Job);
