import type { Status } from "./generated/enums.js";

/** A call that the library refused. Nothing has changed, unless the status is `"partial"` or `"panicked"`. */
export class DemeanorError extends Error {
  override readonly name = "DemeanorError";
  /** The cause, such as `"unknown_name"`. The message has the detail. */
  readonly status: Status;

  constructor(status: Status, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}
