import type { StoreApi } from "zustand";
import { createStore } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

/** State that outlasts a reload and is this tab's alone. While the browser's store is full, only the page has it. */
export function createTabStore<State>(
  name: string,
  initial: State,
): [store: StoreApi<State>, replace: (change: (state: State) => State) => void] {
  const store = createStore<State>()(
    persist(() => initial, { name, storage: createJSONStorage(() => sessionStorage) }),
  );
  const replace = (change: (state: State) => State): void => {
    const next = change(store.getState());
    try {
      store.setState(next, true);
    } catch {
      // The state is set before it is written.
    }
  };
  return [store, replace];
}
