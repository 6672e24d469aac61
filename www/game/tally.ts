export class Tally {
  countHint(_technique?: string): void {}
}
