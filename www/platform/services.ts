import { type Address, BrowserAddress } from "./address";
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

export function browserServices(section = ""): Services {
  const tabStorage = tabStore(section);
  return {
    address: new BrowserAddress(tabStorage),
    clock: browserClock,
    device: browserDevice(),
    files: browserFiles,
    storage: lastingStore(section),
    tabStorage,
    random: () => Math.random(),
  };
}
