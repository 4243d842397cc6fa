/** The few globals of a browser that the modules under test use. `make test-web` loads this before each test file. */
import "fake-indexeddb/auto";

const items = new Map<string, string>();
const sessionStorage = {
  getItem: (key: string): string | null => items.get(key) ?? null,
  setItem: (key: string, value: string): void => void items.set(key, value),
  removeItem: (key: string): void => void items.delete(key),
  clear: (): void => items.clear(),
};

/** Node's own would keep the process alive. */
class Channel extends BroadcastChannel {
  constructor(name: string) {
    super(name);
    (this as unknown as { unref(): void }).unref();
  }
}

for (const [name, value] of Object.entries({
  BroadcastChannel: Channel,
  sessionStorage,
  navigator: { languages: ["en"] },
  location: { hash: "" },
}))
  Object.defineProperty(globalThis, name, { value, configurable: true });
