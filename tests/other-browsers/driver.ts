/** What the journeys need of a browser. Playwright drives only its own builds of Firefox and WebKit. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  back(): Promise<unknown>;
  /** Clicks with the mouse on the first element that a CSS selector finds. */
  click(selector: string): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** Presses keys together, such as `Control+k`. */
  press(keys: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate<Value>(expression: string): Promise<Value>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Launch {
  program: string;
  /** `HOST:PORT` of the proxy that gets every request but those to the loopback. */
  proxy: string;
  /** Is given each error that a page throws or logs. */
  onError(message: string): void;
}
