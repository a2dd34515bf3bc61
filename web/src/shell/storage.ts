/** Browser storage that falls back on memory: private modes and some QR apps refuse it. */

function guarded(area: () => Storage) {
  const memory = new Map<string, string | null>();
  return {
    get(name: string): string | null {
      try {
        return area().getItem(`riskroom.${name}`) ?? memory.get(name) ?? null;
      } catch {
        return memory.get(name) ?? null;
      }
    },
    set(name: string, value: string | null): void {
      memory.set(name, value);
      try {
        if (value === null) area().removeItem(`riskroom.${name}`);
        else area().setItem(`riskroom.${name}`, value);
      } catch {
        // It is remembered until the page closes.
      }
    },
  };
}

export const device = guarded(() => localStorage);
export const tab = guarded(() => sessionStorage);
