<script lang="ts">
  import { LANGUAGES, LOCALES } from '../../engine/languages';
  import { preferences } from '../app/preferences.svelte';
  import { settingsText } from '../text';

  const text = settingsText.language;
  const hint = $props.id();
  const stored = preferences.values.language ?? '';
  let chosen: string = $state(stored);

  /** Each language goes by its own name, so that someone can find theirs on a page that they can't read. */
  function ownName(locale: string): string {
    const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale.slice(0, 2)) ?? locale;
    return name.replace(/^./, (first) => first.toUpperCase());
  }

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    preferences.change({ language: LANGUAGES.find((language) => language === chosen) });
    location.reload();
  }
</script>

<!-- A button applies it, since arrow keys change a list's value on the way to the one that is wanted. -->
<form class="field" onsubmit={apply}>
  <label class="field">
    <span class="label">{text.label}</span>
    <select class="input" aria-describedby={hint} bind:value={chosen}>
      <option value="">{text.automatic}</option>
      {#each LANGUAGES as language (language)}
        <option value={language} lang={LOCALES[language]}>{ownName(LOCALES[language])}</option>
      {/each}
    </select>
  </label>
  {#if chosen !== stored}<button class="button primary">{text.apply}</button>{/if}
  <p class="hint" id={hint}>{text.hint}</p>
</form>
