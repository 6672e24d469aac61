// A language's Fluent catalogue, and the functions that its messages can call.
// `src/wording/catalogue.rs` gives the command and the package the same functions.

import type { FluentValue, FluentVariable } from "@fluent/bundle";
import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
} from "@fluent/bundle";
import type { CellName, Message, Value } from "./message";

/** A run of text, which may be the name of a cell or of a key. */
export interface Piece {
  text: string;
  mark?: (CellName & { isLong: boolean }) | "key";
}

// Fluent gives plain strings, so a marked piece travels inside them as its mark in JSON and its
// text, fenced by a random token that no player's text can forge.
const FENCE = `<${Math.random().toString().slice(2)}>`;
/** The first letter, even if it is marked. A cell's short name, such as `r1c2`, stays as it is. */
const INITIAL = new RegExp(`^(${FENCE}[^<]*${FENCE})?(\\p{Ll})(?!\\d)`, "u");

const DATES = { dateStyle: "medium" } as const;

/** An argument that is put into words only once its message has chosen a form for it. */
class Unworded extends FluentType<Value> {
  constructor(
    value: Value,
    private readonly word: (value: Value) => string,
  ) {
    super(value);
  }

  toString(): string {
    return this.word(this.value);
  }
}

export class Catalogue {
  private readonly bundle: FluentBundle;
  private readonly numbers: Intl.NumberFormat;

  /** `locale` may add a region to the language's `tag`, for dates and numbers. */
  constructor(
    readonly tag: string,
    source: string,
    private readonly locale = tag,
  ) {
    this.numbers = new Intl.NumberFormat(locale);
    this.bundle = new FluentBundle(locale, { useIsolating: false, functions: this.functions() });
    this.bundle.addResource(new FluentResource(source));
  }

  say(value: Value): string {
    const parts = this.word(value).split(FENCE);
    return parts.filter((_, at) => at % 3 !== 1).join("");
  }

  pieces(value: Value): Piece[] {
    const parts = this.word(value).split(FENCE);
    const pieces = parts.flatMap((text, at): Piece[] => {
      if (at % 3 === 1) return [];
      return at % 3 === 0 ? [{ text }] : [{ text, mark: JSON.parse(parts[at - 1] ?? "") }];
    });
    return pieces.filter(({ text }) => text !== "");
  }

  private word(value: Value, form?: string): string {
    if (typeof value === "string") return value;
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (typeof value === "number") return this.numbers.format(value);
    if (Array.isArray(value)) return this.list("list-and", value);
    if (value instanceof Date) return new Intl.DateTimeFormat(this.locale, DATES).format(value);
    if ("row" in value)
      return marked({ ...value, isLong: form === "long" }, this.format("cell", form, { ...value }));
    const [id = "", attribute] = value.id.split(".");
    return this.format(id, attribute ?? form, value.args);
  }

  /** Without the attribute, it gives the message's value. A fault goes to the console. */
  private format(id: string, attribute: string | undefined, args: Message["args"]): string {
    const message = this.bundle.getMessage(id);
    const pattern = (attribute && message?.attributes[attribute]) || message?.value;
    const errors: Error[] = pattern ? [] : [new Error(`There is no message ${id}.`)];
    const variables = Object.entries(args).map(([name, value]) => [name, this.variable(value)]);
    const text =
      pattern && this.bundle.formatPattern(pattern, Object.fromEntries(variables), errors);
    for (const error of errors) console.error(error);
    return text ?? `{${id}}`;
  }

  private variable(value: Value): FluentVariable {
    if (typeof value === "boolean") return this.word(value);
    return typeof value !== "object" ? value : this.unworded(value);
  }

  private unworded(value: Value): Unworded {
    return new Unworded(value, (own) => this.word(own));
  }

  private list(id: string, members: Value[]): string {
    const last = members.at(-1) ?? "";
    if (members.length < 2) return this.word(last);
    return this.format(id, undefined, { most: members.slice(0, -1), last });
  }

  private functions(): Record<string, FluentFunction> {
    const text = (subject?: FluentValue): string =>
      subject instanceof Unworded ? subject.toString() : String(subject?.valueOf());
    const members = (subject?: FluentValue): Value[] => [subject?.valueOf() as Value].flat();
    return {
      CAP: ([subject]) =>
        text(subject).replace(INITIAL, (_, mark = "", initial) => mark + initial.toUpperCase()),
      COUNT: ([subject]) => new FluentNumber(members(subject).length),
      FORM: ([subject = "", form]) => {
        if (!(subject instanceof Unworded)) return subject;
        const inForm = (each: Value): string => this.word(each, text(form));
        const { value } = subject;
        return Array.isArray(value) ? this.unworded(value.map(inForm)) : inForm(value);
      },
      JOIN: ([subject, joint]) =>
        members(subject)
          .map((each) => this.word(each))
          .join(text(joint)),
      KEY: ([name]) => marked("key", text(name)),
      OR: ([subject]) => this.list("list-or", members(subject)),
    };
  }
}

function marked(mark: Piece["mark"], text: string): string {
  return ["", JSON.stringify(mark), text, ""].join(FENCE);
}
