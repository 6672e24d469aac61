import { type Address, browserAddress } from "./address";
import { browserClock, type Clock } from "./clock";
import { browserDevice, type Device } from "./device";
import { browserFiles, type Files } from "./files";
import { type LastingStore, lastingStore, type Store, tabStore } from "./storage";

/** All that the page's state asks of the browser. Tests pass their own. */
export interface Services {
  address: Address;
  clock: Clock;
  device: Device;
  files: Files;
  storage: LastingStore;
  /** Outlasts a reload, but not the tab. */
  tabStorage: Store;
  /** From 0 up to 1. */
  random(): number;
}

export function browserServices(): Services {
  const tabStorage = tabStore();
  return {
    address: browserAddress(tabStorage),
    clock: browserClock,
    device: browserDevice(),
    files: browserFiles,
    storage: lastingStore(),
    tabStorage,
    random: () => Math.random(),
  };
}
