<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { cleanName } from '../../session/names';
  import { preferences } from '../app/preferences.svelte';
  import { links } from '../app/routes';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import Switch from '../parts/Switch.svelte';
  import { settingsText as text } from '../text';
  import Comfort from './Comfort.svelte';
  import Connection from './Connection.svelte';
  import ConnectionCheck from './ConnectionCheck.svelte';
  import LanguageChoice from './LanguageChoice.svelte';

  let name = $state(preferences.values.name);

  function rename(typed: string): void {
    name = typed;
    preferences.change({ name: cleanName(typed) });
  }
</script>

<Page title={text.title}>
  <NameField bind:value={() => name, rename} hint={text.nameHint} />
  <LanguageChoice />
  <section class="stack">
    <h2 class="section-title">{text.comfort}</h2>
    <Comfort />
    <div class="card-panel rows">
      <Switch
        label={text.letterKeys}
        hint={text.letterKeysHint}
        checked={preferences.values.letterKeys}
        onchange={(letterKeys: boolean) => preferences.change({ letterKeys })}
      />
    </div>
  </section>
  <a class="card-panel row" href={links.backup}>
    <Archive size={20} />
    <span class="grow label">{text.backup}</span>
    <ChevronRight size={20} />
  </a>
  <section class="stack">
    <h2 class="section-title">{text.network.title}</h2>
    <Connection />
    <ConnectionCheck />
  </section>
  <section class="stack">
    <h2 class="section-title">{text.credits.title}</h2>
    {#each text.credits.lines as line (line)}<p class="hint">{line}</p>{/each}
  </section>
</Page>
