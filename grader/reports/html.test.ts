import { html } from "./html";

test("any one character stays text", () => {
  for (let code = 0; code < 0x2100; code++) {
    const character = String.fromCharCode(code);
    let expected = character;
    if (/[\p{Cc}\u2028-\u202e\u2066-\u2069]/u.test(character)) expected = "\ufffd";
    if ("&<>\"'".includes(character)) expected = `&#${code};`;
    expected = { "\n": "\n", "\t": "  " }[character] ?? expected;
    expect(html`${`a${character}b`}`.text).toBe(`a${expected}b`);
  }
});
