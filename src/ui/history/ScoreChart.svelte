<!-- @component The scores over time, as lines and as a sheet. At a big table it draws the leaders, and whoever is picked. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { MatchSummary } from '../../session/records';
  import LineChart from '../../widgets/LineChart.svelte';
  import { seatColour } from '../../widgets/seat-marks';
  import { rank } from '../parts/ranking';
  import { historyText } from '../text';
  import { stepsOf } from './score-lines';
  import ScoreSheet from './ScoreSheet.svelte';

  const { match, changes }: { match: MatchSummary; changes: number[][] } = $props();
  const text = historyText.chart;

  /** Beyond this many, lines can't be followed across a phone. */
  const READABLE = 8;
  const LEADERS = 5;

  const places = $derived(rank(match));
  const crowded = $derived(places.length > READABLE);
  const own = $derived(places.filter(({ seat }) => match.players[seat]?.mine).slice(0, READABLE - LEADERS));
  const toggled = new SvelteSet<number>();
  const drawn = $derived(
    places.filter(({ seat }, place) => {
      const atFirst = !crowded || place < LEADERS || own.some((mine) => mine.seat === seat);
      return atFirst !== toggled.has(seat);
    }),
  );
  const steps = $derived(stepsOf(changes));
</script>

<section class="stack" aria-label={text.title}>
  <h2 class="section-title">{text.title}</h2>
  {#if changes.length === 0}
    <p class="hint">{match.status === 'unfinished' ? text.noneYet : text.none}</p>
  {:else}
    <div class="card-panel">
      <div class="chart">
        <LineChart
          label={text.title}
          stepLabel={text.step}
          steps={steps.map(({ change }) => (change === 0 ? text.start : String(change)))}
          series={drawn.map(({ seat, name }) => ({
            name,
            colour: seatColour(seat),
            values: steps.map(({ scores }) => scores[seat] ?? 0),
          }))}
        />
      </div>
      {#if crowded}
        <details>
          <summary>{text.choose(drawn.length, places.length)}</summary>
          <div class="picks">
            {#each places as place (place.seat)}
              <label>
                <input
                  type="checkbox"
                  checked={drawn.includes(place)}
                  onchange={() => toggled.delete(place.seat) || toggled.add(place.seat)}
                />
                <bdi>{place.name}</bdi>
              </label>
            {/each}
          </div>
        </details>
      {/if}
      <ScoreSheet {changes} players={places.toSorted((first, second) => first.seat - second.seat)} />
    </div>
  {/if}
</section>

<style>
  .chart {
    padding: 12px 12px 8px 6px;
  }

  details {
    padding-inline: 14px;
    border-top: 1px solid var(--line);
  }

  .picks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8rem), 1fr));
    column-gap: 8px;
    max-height: 40dvh;
    overflow-y: auto;
  }

  label {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: var(--target);
    padding-inline-start: 5px;
    font-size: 0.9375rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  input {
    flex: none;
    width: 20px;
    height: 20px;
    accent-color: var(--jade);
  }
</style>
