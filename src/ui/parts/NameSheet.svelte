<!-- @component Asks for one name. -->
<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { NameDraft } from './name-draft.svelte';
  import NameField from './NameField.svelte';

  interface Props {
    text: { title: string; label: string; hint: string; submit: string };
    onname: (name: string) => void;
    onclose: () => void;
  }

  const { text, onname, onclose }: Props = $props();
  const draft = new NameDraft('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = draft.take();
    if (name) onname(name);
  }

  function focusField(form: HTMLFormElement): void {
    // After the sheet has opened, which moves the focus itself.
    queueMicrotask(() => form.querySelector('input')?.focus());
  }
</script>

<Sheet title={text.title} {onclose}>
  <form class="stack" onsubmit={submit} {@attach focusField}>
    <NameField bind:value={draft.text} missing={draft.missing} label={text.label} hint={text.hint} />
    <button class="button primary">{text.submit}</button>
  </form>
</Sheet>
