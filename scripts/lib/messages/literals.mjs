// The strings in the page's code, and which of them are words that belong in a catalogue.

import { parseSync } from "vite";
import { placeIn } from "./sources.mjs";

/**
 * @typedef {{ type: string, start: number, [field: string]: unknown }} Node
 *
 * @typedef {object} Literal
 * @property {string} text A template has `{}` for each of its expressions.
 * @property {string} place
 * @property {Node[]} ancestors The nearest first, starting with itself.
 */

/** A capitalised word, or two words in a row. */
const PROSE =
  /(^|[\s“(])\p{Lu}\p{Ll}+(?![\p{L}\d/-])|\p{L}{2} \p{L}{2}|\{\} \p{Ll}{2}|\p{Ll}{2} \{\}/u;
/** Attributes and fields whose value is shown or spoken, however short it is. */
const SHOWN =
  /^(alt|aria-(label|description|roledescription|valuetext)|detail|headline|label|meter|placeholder|title)$/;
/** Attributes and fields that hold the browser's own terms. */
const CODE = /^(accept|aria-keyshortcuts|class|d|dropsFrom|font|key|rel|style|transform|viewBox)$/;
/** What `KeyboardEvent.key` and `DataTransfer.types` give. */
const KEY =
  /^(Alt|Backspace|Control|Dead|Delete|End|Enter|Escape|Files|Home|Meta|Pause|Process|Shift|Tab|Unidentified)$/;
/** Calls that take selectors or speak to programmers. */
const NOT_FOR_PLAYERS = /^(\w*Error|DOMException|closest|matchMedia|matches|querySelector(All)?)$/;

/** @type {(source: import("./sources.mjs").Source) => Literal[]} */
export function literalsIn(source) {
  /** @type {(value: unknown, above: Node[]) => Literal[]} */
  const within = (value, above) => {
    if (typeof value !== "object" || value === null) return [];
    const node = /** @type {Node} */ (value);
    const ancestors = node.type ? [node, ...above] : above;
    const inner = Object.values(node).flatMap((child) => within(child, ancestors));
    const text = textOf(node);
    return text ? [{ text, ancestors, place: placeIn(source, node.start) }, ...inner] : inner;
  };
  return within(parseSync(source.path, source.text).program, []);
}

/** @type {(literal: Literal) => boolean} */
export function isWords({ text, ancestors }) {
  const [own, ...above] = ancestors;
  if (!/\p{L}{2}/u.test(text) || KEY.test(text)) return false;
  if (own?.type === "JSXText") return true;
  if (above.some((node) => isCode(node))) return false;
  const [holder, outer] = above.filter((node) => !passesOn(node));
  const isChild = holder?.type === "JSXExpressionContainer" && outer?.type !== "JSXAttribute";
  const field = holder?.type === "JSXExpressionContainer" ? outer : holder;
  const isKey = field?.key === own;
  return PROSE.test(text) || isChild || (!isKey && SHOWN.test(nameOf(field?.name ?? field?.key)));
}

/** @type {(node: Node) => string | undefined} */
function textOf(node) {
  if (node.type === "TemplateLiteral") {
    const quasis = /** @type {{ value: { cooked: string } }[]} */ (node.quasis);
    return quasis.map(({ value }) => value.cooked).join("{}");
  }
  const isText = ["Literal", "JSXText"].includes(node.type) && typeof node.value === "string";
  return isText ? String(node.value).trim().replace(/\s+/g, " ") : undefined;
}

/** @type {(node: Node) => boolean} */
function isCode(node) {
  if (node.type === "JSXAttribute") return CODE.test(nameOf(node.name));
  if (node.type === "Property") return CODE.test(nameOf(node.key));
  if (node.type === "AssignmentExpression") return CODE.test(nameOf(node.left));
  return node.type === "TSLiteralType" || NOT_FOR_PLAYERS.test(nameOf(node.callee));
}

/** @type {(node: Node) => boolean} */
function passesOn({ type }) {
  return ["ConditionalExpression", "LogicalExpression", "ParenthesizedExpression"].includes(type);
}

/** @type {(node: unknown) => string} */
function nameOf(node) {
  const { name, property, value } = Object(node);
  return String(property ? nameOf(property) : (name ?? value ?? ""));
}
