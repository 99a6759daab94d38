import type { FilmLink } from '../../equipment/film-names';
import { type Finding, Wikidata, WIKIDATA_API } from '../../equipment/wikidata';

/** One for the page, so that a wait that Wikidata asked for outlasts the board. */
const wikidata = new Wikidata({
  endpoint: WIKIDATA_API,
  fetch: (url, init) => fetch(url, init),
  deadline: (milliseconds) => AbortSignal.timeout(milliseconds),
  now: () => Date.now(),
  parseDate: (text) => Date.parse(text),
});

/** What Wikidata has said about one chain. Nothing is sent until a person calls `ask`. */
export class LookUp {
  /** In the order of the links, as far as the answers go. */
  findings: Finding[] = $state([]);
  asking = $state(false);

  constructor(readonly links: readonly FilmLink[]) {}

  async ask(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    this.findings = [];
    for (const link of this.links) {
      const finding = await wikidata.check(link);
      this.findings.push(finding);
      if (finding.status === 'busy' || finding.status === 'unavailable') break;
    }
    this.asking = false;
  }
}
