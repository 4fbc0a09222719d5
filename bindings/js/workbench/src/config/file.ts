// A config's file. It is edited as plain text, and gets its byte-order mark and its line ends back when it is downloaded.

import type { NamedText } from "../inspector.js";

export interface ConfigFile extends NamedText {
  hasByteOrderMark: boolean;
  lineEnd: "\n" | "\r\n";
}

const BYTE_ORDER_MARK = "\uFEFF";

export function decodeFile(name: string, bytes: ArrayBuffer): ConfigFile {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    throw new Error("it is not UTF-8 text. If it is a config, save it as UTF-8", { cause });
  }
  const hasByteOrderMark = text.startsWith(BYTE_ORDER_MARK);
  const lineEnd = /^[^\n]*\r\n/.test(text) ? "\r\n" : "\n";
  return { name, hasByteOrderMark, lineEnd, text: text.slice(Number(hasByteOrderMark)).replaceAll("\r\n", "\n") };
}

export function encodeFile({ text, hasByteOrderMark, lineEnd }: ConfigFile): string {
  return (hasByteOrderMark ? BYTE_ORDER_MARK : "") + text.replaceAll("\n", lineEnd);
}

export function isJson(text: string): boolean {
  return /^\s*\{/.test(text);
}
