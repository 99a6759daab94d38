<!-- @component The stakes, options and pace that a match was played with. -->
<script lang="ts">
  import type { GameText } from '../../engine/text';
  import { loadText } from '../text/game';
  import type { MatchSummary } from '../../session/records';
  import { historyText as text } from '../text';
  import { termsOf } from './terms';

  const { match }: { match: MatchSummary } = $props();
  // The game may be one that this version does not have.
  const wording = $derived(
    loadText(match.game).then(
      ({ options }) => options,
      (): GameText['options'] => ({}),
    ),
  );
</script>

{#await wording then options}
  {const terms = $derived(termsOf(match, options))}
  {#if terms.length > 0}
    <section class="stack" aria-label={text.terms}>
      <h2 class="section-title">{text.terms}</h2>
      <dl class="card-panel rows">
        {#each terms as [label, value], index (index)}
          <div class="row">
            <dt class="label grow">{label}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/if}
{/await}

<style>
  .row {
    min-height: var(--target);
  }

  dd {
    max-width: 55%;
    text-align: end;
    overflow-wrap: anywhere;
  }

  @container screen (max-width: 16rem) {
    dd {
      max-width: none;
      text-align: start;
    }
  }
</style>
