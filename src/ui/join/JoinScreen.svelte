<script lang="ts">
  import { untrack } from 'svelte';
  import { inviteLink, parseInvite } from '../../session/invite';
  import { preferences } from '../app/preferences.svelte';
  import { router } from '../app/router.svelte';
  import { takeFocus } from '../parts/focus';
  import { NameDraft } from '../parts/name-draft.svelte';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import { announceArrival } from '../table/arrival';
  import { homeText } from '../text/chosen';
  import { joinText } from '../text';

  const { mistyped = '' }: { mistyped?: string } = $props();
  const draft = new NameDraft(preferences.values.name);
  let code = $state(untrack(() => mistyped));
  let wrong = $state(untrack(() => mistyped !== ''));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const invite = parseInvite(code);
    const name = draft.take();
    wrong = !invite;
    if (!invite || !name) return;
    announceArrival(invite.code, { name });
    router.replace(inviteLink('', invite));
  }
</script>

<Page title={homeText.join}>
  <form class="stack" onsubmit={submit}>
    <div class="field">
      <label class="label" for="code">{joinText.code}</label>
      <input
        id="code"
        class="input table-code"
        placeholder={joinText.codePlaceholder}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={wrong}
        aria-describedby="code-note"
        bind:value={code}
        oninput={() => (wrong = false)}
        {@attach takeFocus}
      />
      {#if wrong}
        <p id="code-note" class="error" role="alert">{joinText.badCode}</p>
      {:else}
        <p id="code-note" class="hint">{joinText.codeHint}</p>
      {/if}
    </div>
    <NameField bind:value={draft.text} missing={draft.missing} />
    <button class="button primary">{joinText.join}</button>
  </form>
</Page>

<style>
  form {
    gap: 18px;
  }

  #code {
    min-height: 64px;
    font-size: 1.8rem;
    text-transform: uppercase;
  }
</style>
