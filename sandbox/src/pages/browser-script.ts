type BrowserFunction = (...parameters: never[]) => unknown;

/**
 * The text of a script that calls `main` in the browser, so that browser code is type-checked
 * like the rest and needs no build of its own. A function can use only its arguments and the
 * browser's globals: pass it JSON values, and any other functions that it calls.
 */
export function browserScript<Main extends BrowserFunction>(
  main: Main,
  ...values: Parameters<Main>
): string {
  const sources = (values as unknown[]).map((value) =>
    typeof value === 'function' ? String(value) : JSON.stringify(value),
  );
  // tsx wraps every named function in a call to __name.
  return `(() => {\nconst __name = (value) => value;\n(${String(main)})(${sources.join(', ')});\n})();\n`;
}
