import type { Device } from "../../platform/device";

export interface Surroundings {
  device: Device;
  /** Only an embedded board lacks Edit, and it has no More either. */
  hasEdit: boolean;
}

/** For a message that names an aid. Only on a small screen is it sure to be under More. */
export function whereAidsAre({ device, hasEdit }: Surroundings): "more" | "elsewhere" {
  return hasEdit && device.isCompact.value ? "more" : "elsewhere";
}
