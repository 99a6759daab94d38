<!-- @component The warnings before an identity leaves this device, or replaces its own. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { gameName } from '../text/chosen';
  import Sheet from '../../widgets/Sheet.svelte';
  import { links } from '../app/routes';
  import Emblem from '../parts/Emblem.svelte';
  import { listNames, transferText } from '../text';
  import type { Step, Transfers } from './transfers.svelte';

  interface Props {
    step: Extract<Step, { kind: 'leaving' | 'identity' | 'inPlay' }>;
    transfers: Transfers;
  }

  const { step, transfers }: Props = $props();
  const text = transferText.identity;
  const onclose = (): void => transfers.close();
</script>

{#snippet warning(words: string)}
  <p class="warning"><TriangleAlert size={22} /><span class="grow">{words}</span></p>
{/snippet}

{#snippet choice(action: string, onclick: () => Promise<void>)}
  <div class="actions">
    <button class="button" onclick={onclose}>{transferText.cancel}</button>
    <button class="button danger" {onclick}>{action}</button>
  </div>
{/snippet}

{#if step.kind === 'leaving'}
  <Sheet title={text.action} {onclose}>
    <div class="stack">
      {@render warning(text.warning)}
      <ol>
        {#each text.steps as line (line)}<li>{line}</li>{/each}
      </ol>
      {#if step.underWay > 0}<p class="label">{text.staying(step.underWay)}</p>{/if}
      {@render choice(text.save, () => transfers.saveIdentity())}
    </div>
  </Sheet>
{:else if step.kind === 'identity'}
  {const { identity } = $derived(step)}
  <Sheet title={text.question} {onclose}>
    <div class="stack">
      <p>{text.becoming(identity.name)}</p>
      {@render warning(text.loss)}
      {@render choice(text.replace, () => transfers.adopt(identity))}
    </div>
  </Sheet>
{:else}
  <Sheet title={text.busy.title} {onclose}>
    <div class="stack">
      <p>{text.busy.detail}</p>
      <div class="card-panel rows">
        {#each step.tables as { code, game, names, match = '' } (code)}
          <a class="row" href={links.match(match)}>
            <Emblem {game} size={36} />
            <span class="grow">
              <strong class="clip">{gameName(game)}</strong>
              <span class="hint clip">{listNames(names)}</span>
            </span>
          </a>
        {/each}
      </div>
    </div>
  </Sheet>
{/if}

<style>
  .warning {
    display: flex;
    gap: 10px;
    padding: 12px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--bad) 10%, var(--panel));
    color: var(--bad);
    font-weight: 600;
  }

  ol {
    display: grid;
    gap: 6px;
    padding-inline-start: 1.4em;
    list-style: decimal;
  }
</style>
