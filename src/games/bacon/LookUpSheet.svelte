<!-- @component Says what a look-up would send and to whom, sends it only when told to, and shows the answers. -->
<script lang="ts">
  import type { Finding } from '../../equipment/wikidata';
  import Sheet from '../../widgets/Sheet.svelte';
  import type { LookUp } from './look-up.svelte';
  import type { Words } from './text/en/board';

  const { lookUp, words, onclose }: { lookUp: LookUp; words: Words['lookUp']; onclose: () => void } =
    $props();

  const answered = $derived(
    lookUp.findings.filter(({ status }) => status === 'confirmed' || status === 'unconfirmed').length ===
      lookUp.links.length,
  );

  function describe(finding: Finding): string {
    if (finding.status === 'confirmed') return words.confirmed(finding.film);
    return finding.status === 'busy' ? words.busy(finding.seconds) : words[finding.status];
  }
</script>

<Sheet title={words.title} {onclose}>
  <p>{words.consent}</p>
  <ol aria-live="polite">
    {#each lookUp.links as { film, actors }, index (index)}
      {const finding = $derived(lookUp.findings[index])}
      <li>
        <b><bdi>{film}</bdi></b>
        <span><bdi>{actors[0]}</bdi> · <bdi>{actors[1]}</bdi></span>
        {#if finding}<em class={{ good: finding.status === 'confirmed' }}>{describe(finding)}</em>{/if}
      </li>
    {/each}
  </ol>
  <p>{words.limits}</p>
  {#snippet footer()}
    <button
      class="button primary"
      aria-disabled={lookUp.asking}
      onclick={() => (answered ? onclose() : void lookUp.ask())}
    >
      {answered ? words.back : lookUp.asking ? words.asking : words.send}
    </button>
  {/snippet}
</Sheet>

<style>
  ol {
    display: grid;
    gap: 6px;
    margin-block: 10px;
  }

  li {
    display: grid;
    padding: 6px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--panel);
    overflow-wrap: anywhere;
  }

  em {
    color: var(--ink-soft);
  }

  .good {
    color: var(--good);
  }
</style>
