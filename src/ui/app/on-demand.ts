// The code that the shell loads when it is wanted. A build puts the list of files to preload beside each import, and
// here those lists stay out of the home screen's script. `withText` fetches this alongside the screens' text.
export const code = {
  joinScreen: () => import('../join/JoinScreen.svelte'),
  tableScreen: () => import('../table/TableScreen.svelte'),
  historyScreen: () => import('../history/HistoryScreen.svelte'),
  matchScreen: () => import('../history/MatchScreen.svelte'),
  clubScreen: () => import('../club/ClubScreen.svelte'),
  memberScreen: () => import('../club/MemberScreen.svelte'),
  fairnessScreen: () => import('../fairness/FairnessScreen.svelte'),
  backupScreen: () => import('../transfer/BackupScreen.svelte'),
  replayScreen: () => import('../replay/ReplayScreen.svelte'),
  settingsScreen: () => import('../settings/SettingsScreen.svelte'),
  newTable: () => import('../table/new-table'),
  rulesSheet: () => import('../parts/RulesSheet.svelte'),
  installSheet: () => import('../home/InstallSheet.svelte'),
  houseShelf: () => import('../house/HouseShelf.svelte'),
  groups: () => import('../home/Groups.svelte'),
};

export type OnDemand = typeof code;
