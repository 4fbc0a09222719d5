// The one message that the page shows over everything else.

import { signal } from "@preact/signals";

export const notice = signal<{ text: string; isError: boolean } | null>(null);

const SHOWN_MILLISECONDS = 12_000;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows news for a while. */
export function tell(text: string): void {
  const shown = { text, isError: false };
  notice.value = shown;
  setTimeout(() => {
    if (notice.value === shown) {
      notice.value = null;
    }
  }, SHOWN_MILLISECONDS);
}

/** Shows an error until it is dismissed or replaced. */
export function complain(text: string): void {
  notice.value = { text, isError: true };
}

/** Does what the designer asked for. If that is refused, the reason is shown. */
export function attempt(action: () => unknown): void {
  try {
    action();
  } catch (error) {
    complain(messageOf(error));
  }
}
