/** Something half chosen, tied to its round, so that a choice left as time ran out is not ready for the next. */
export class PerRound<Value> {
  private latest = $state.raw<{ round: number | string; value: Value | undefined }>();

  constructor(private readonly round: () => number | string) {}

  get value(): Value | undefined {
    return this.latest?.round === this.round() ? this.latest.value : undefined;
  }

  set value(value: Value | undefined) {
    this.latest = { round: this.round(), value };
  }
}
