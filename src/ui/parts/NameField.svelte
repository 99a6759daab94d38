<script lang="ts">
  import { homeText } from '../text/chosen';

  interface Props {
    value: string;
    /** The form was sent without a name. */
    missing?: boolean;
    label?: string;
    hint?: string;
  }

  let { value = $bindable(), missing = false, label = homeText.name.label, hint }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  <input
    {id}
    class="input"
    dir="auto"
    maxlength="40"
    autocomplete="nickname"
    autocapitalize="words"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={missing}
    aria-describedby="{id}-note"
    bind:value
  />
  {#if missing}
    <p id="{id}-note" class="error" role="alert">{homeText.name.missing}</p>
  {:else if hint}
    <p id="{id}-note" class="hint">{hint}</p>
  {/if}
</div>
