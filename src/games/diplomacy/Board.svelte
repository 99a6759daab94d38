<script lang="ts">
  import type { BoardProps } from '../../widgets/board';
  import { isReplaying } from '../../widgets/replaying';
  import { getSetting } from '../../widgets/setting';
  import Sheet from '../../widgets/Sheet.svelte';
  import Caption from './board/Caption.svelte';
  import {
    assignmentLine,
    describeProvince,
    echoOf,
    hintOf,
    questionOf,
    resultsAt,
    summaryOf,
    warningsOf,
  } from './board/captions';
  import CentreChart from './board/CentreChart.svelte';
  import ClaimPanel from './board/ClaimPanel.svelte';
  import ComposeBar from './board/ComposeBar.svelte';
  import { Composer } from './board/composer.svelte';
  import { Draft } from './board/draft.svelte';
  import HistoryBar from './board/HistoryBar.svelte';
  import Layout from './board/Layout.svelte';
  import OrderList from './board/OrderList.svelte';
  import { arrowsOfOrders, arrowsOfTurn } from './board/past';
  import PowerPicker from './board/PowerPicker.svelte';
  import PowerStrip from './board/PowerStrip.svelte';
  import PowerTable from './board/PowerTable.svelte';
  import ResultList from './board/ResultList.svelte';
  import { Review } from './board/review.svelte';
  import { isPassing, type SheetName } from './board/sheets';
  import { claimsIn, standingsOf } from './board/standings';
  import Tools from './board/Tools.svelte';
  import TypeSheet from './board/TypeSheet.svelte';
  import WarningSheet from './board/WarningSheet.svelte';
  import Atlas from './map/Atlas.svelte';
  import { CENTRES, provinceOf, type Place, type Power, type Province } from './provinces';
  import type { Diplomacy } from './shapes';
  import type { Text } from './text/en';

  const {
    view: given,
    viewer,
    players,
    active,
    sent,
    drafts,
    deadline,
    tempo,
    text,
    play,
    explain,
  }: BoardProps<Diplomacy, Text> = $props();

  const replaying = isReplaying();
  const setting = $derived.by(getSetting());
  /** A replay asks nothing of anyone, whoever it is seen as. */
  const view = $derived(replaying ? { ...given, asked: null } : given);

  const draft = new Draft(() => ({ view, active, sent, drafts, deadline, play }));
  const composer = new Composer(draft, (refusal) => explain(refusal));
  const review = new Review(() => ({ view, drafts }));
  let opened = $state.raw<{ sheet: SheetName; phase: string }>();
  let inspected = $state.raw<{ province: Province; scene: string }>();
  let ranked = $state.raw<Power[]>([]);

  const words = $derived(text.board);
  const own = $derived(draft.power);
  const assigning = $derived(view.powers.includes(null) && !view.ending);
  const picking = $derived(view.asked === 'choose' || view.asked === 'prefer' || sent?.type === 'prefer');
  const picked = $derived(
    sent?.type === 'prefer' ? sent.powers : ranked.filter((power) => !view.powers.includes(power)),
  );
  const past = $derived(review.index !== undefined);
  const position = $derived(review.turn?.before ?? view.position);
  /** A finished game never reaches the phase that would have come next. */
  const present = $derived(
    (view.ending ? review.latest.at(-1)?.before : undefined)?.phase ?? view.position.phase,
  );
  const ordering = $derived(!past && draft.duty.posts.length > 0);
  const step = $derived(past ? undefined : composer.step);

  const sheet = $derived.by(() => {
    if (!opened || (view.ending && opened.sheet === 'claim')) return undefined;
    return isPassing(opened.sheet) && opened.phase !== draft.phase ? undefined : opened.sheet;
  });

  /** The phases whose orders are drawn. The latest stay until the player starts on the next. */
  const shown = $derived.by(() => {
    if (past) return review.turn ? [review.turn] : [];
    const busy = ordering && (!review.fresh || draft.orders.length > 0 || step !== undefined);
    return busy ? [] : review.latest;
  });
  const arrows = $derived([
    ...shown.flatMap(arrowsOfTurn),
    ...(ordering && own ? arrowsOfOrders(position, own, draft.orders) : []),
  ]);
  const reported = $derived(review.turn ? [review.turn] : review.latest);

  // As text, so that the map is moved only when the places really change.
  const home = $derived.by(() => {
    const posts = draft.duty.posts.map(({ province }) => province);
    const units = view.position.units.filter(({ power }) => power === own).map(({ at }) => provinceOf(at));
    return (view.ending ? CENTRES : (posts.length > 0 ? posts : units).sort()).join();
  });
  const focus = $derived(home && !past ? home.split(',') : []);

  const scene = $derived(`${draft.phase} ${review.index ?? ''} ${draft.standing}`);
  const looking = $derived(inspected?.scene === scene ? inspected.province : undefined);
  const claim = $derived(
    view.ending ? undefined : claimsIn(view).find(({ group }) => !own || group.includes(own)),
  );

  const describe = (province: Province): string => describeProvince(position, province, words);

  function labelOf(province: Province): string {
    const order = ordering ? draft.at(province) : undefined;
    const offered = step && composer.targets.some((place) => provinceOf(place) === province);
    return [describe(province), order && words.order(order), offered && words.province.target]
      .filter(Boolean)
      .join(' ');
  }

  const caption = $derived.by(() => {
    const question = step && questionOf(composer, draft, words);
    if (question) return { line: question };
    if (looking) return { line: resultsAt(shown, looking, words) || describe(looking) };
    if (assigning) return { line: sent ? words.assign.waiting : assignmentLine(view, picked, words) };
    if (view.ending && !review.turn) return { line: words.ending(view.ending) };
    const [first] = shown;
    if (first && (past || !draft.sent)) {
      const action = ordering ? { label: words.results.button, run: () => open('results') } : undefined;
      // Everyone knows how to start on a movement, but the other phases need their instructions.
      const hint = ordering && draft.duty.kind !== 'movement' ? hintOf(draft, words) : undefined;
      return { line: hint ?? summaryOf(first, own, words), action };
    }
    if (past) return { line: words.history.now };
    return { line: echoOf(composer, words) ?? hintOf(draft, words) ?? words.province.browse };
  });

  function open(name: SheetName): void {
    composer.cancel();
    opened = { sheet: name, phase: draft.phase };
  }

  function close(): void {
    composer.cancel();
    opened = undefined;
  }

  function pickPower(power: Power): void {
    if (!active || sent) return;
    if (view.powers.includes(power)) explain({ code: 'powerTaken', detail: power });
    else if (view.asked === 'choose') ranked = [power];
    else ranked = ranked.includes(power) ? ranked.filter((each) => each !== power) : [...ranked, power];
  }

  function pick(place: Place): void {
    const province = provinceOf(place);
    const owner = picking ? position.owners[province] : undefined;
    const used = !past && composer.pick(place);
    if (owner) pickPower(owner);
    if (used) review.dismiss();
    inspected = used || owner || looking === province ? undefined : { province, scene };
  }

  function send(): void {
    close();
    draft.send();
  }
</script>

{#snippet standing()}
  <p class="standing">
    {words.orders.standing[draft.standing]}
    {#if deadline !== undefined && draft.standing !== 'sent'}{words.orders.automatic}{/if}
  </p>
{/snippet}

<Layout
  date={text.phaseName(review.turn?.before.phase ?? present)}
  over={view.ending !== null}
  unseated={viewer === null && players.some(({ toMove }) => toMove)}
>
  {#snippet head()}
    <PowerStrip
      standings={standingsOf(view, position)}
      players={past ? [] : players}
      {own}
      label={words.powers.open}
      onopen={() => open('powers')}
    />
    {#if claim}
      <Caption
        line={words.claim.notice(claim.agreed.length, claim.group.length)}
        action={{ label: words.claim.see, run: () => open('claim') }}
      />
    {/if}
  {/snippet}

  <Atlas
    keysHint={text.board.mapKeys}
    {position}
    {arrows}
    selected={step ? (step.other ?? step.post.province) : looking}
    targets={step
      ? composer.targets
      : Object.keys(position.owners).filter((centre) => picking && position.owners[centre] === picked.at(-1))}
    wanting={ordering && draft.open && !step ? draft.wanting.map(({ province }) => province) : []}
    {focus}
    {tempo}
    {labelOf}
    label={words.map}
    onpick={pick}
  />

  {#snippet aside()}
    {#if ordering}
      {#if sheet !== 'orders'}<OrderList {draft} {composer} {text} />{/if}
    {:else if past && review.turn}
      <CentreChart {view} {text} year={review.turn.before.phase.year} />
    {/if}
    {#if setting === 'screen' || (review.length === 0 && !ordering && !picking)}
      <PowerTable {view} {players} {text} />
    {/if}
    {#if review.length > 0}
      <div class="results"><ResultList turns={reported} {own} {text} /></div>
    {/if}
  {/snippet}

  {#snippet dock()}
    <Caption {...caption} />
    {#if picking}
      <PowerPicker
        {view}
        {players}
        {picked}
        sealed={!active || sent !== undefined}
        {text}
        onpick={pickPower}
        {play}
      />
    {:else if step && sheet !== 'orders'}
      <ComposeBar {composer} {draft} {words} />
    {:else if !assigning && setting !== 'screen'}
      {#if past}<HistoryBar {review} {text} />{/if}
      <Tools
        {draft}
        {review}
        {words}
        onopen={open}
        onsend={() => (warningsOf(draft, words).length > 0 ? open('warning') : send())}
      />
    {/if}
  {/snippet}
</Layout>

{#if sheet === 'orders'}
  <Sheet title={words.orders.title} onclose={close} footer={standing}>
    <OrderList {draft} {composer} {text} />
  </Sheet>
{:else if sheet === 'typing'}
  <TypeSheet {draft} {drafts} {text} onadded={close} onclose={close} />
{:else if sheet === 'warning' && draft.standing !== 'sent'}
  <WarningSheet warnings={warningsOf(draft, words)} words={words.warning} onsend={send} onclose={close} />
{:else if sheet === 'results'}
  <Sheet title={words.results.title} onclose={close}><ResultList turns={reported} {own} {text} /></Sheet>
{:else if sheet === 'chart'}
  <Sheet title={words.history.chartTitle} onclose={close}>
    <CentreChart {view} {text} year={review.turn?.before.phase.year} />
  </Sheet>
{:else if sheet === 'powers'}
  <Sheet title={words.powers.title} onclose={close}>
    <PowerTable {view} {players} {text} />
    {#if !view.ending && !assigning}
      <button type="button" class="button share" onclick={() => open('claim')}>{words.claim.title}</button>
    {/if}
    {#if review.length > 0}
      <h3>{words.history.chartTitle}</h3>
      <CentreChart {view} {text} />
    {/if}
  </Sheet>
{:else if sheet === 'claim'}
  <Sheet title={words.claim.title} onclose={close}>
    <ClaimPanel {view} {own} {active} {text} onclaim={(powers: Power[]) => play({ type: 'claim', powers })} />
  </Sheet>
{/if}

<style>
  .standing {
    font-size: 0.9em;
  }

  .results,
  h3 {
    margin-block: 14px 6px;
  }

  .share {
    width: 100%;
    margin-top: 8px;
  }
</style>
