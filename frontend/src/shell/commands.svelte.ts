import { call, onMenu } from '../api/transport'
import type { MenuCommand } from '../api/types'
import { chat } from '../chat/chat.svelte'
import { importer } from '../import/importer.svelte'
import { upkeep } from '../settings/upkeep.svelte'
import { feedback } from '../ui/feedback.svelte'
import { chordOf } from '../ui/keys'
import { Resource } from '../ui/resource.svelte'
import { navigation, pageNames, type Page } from './navigation.svelte'
import { preferences } from './preferences.svelte'
import { workspace } from './workspace.svelte'

type Actions = Partial<Record<MenuCommand, () => unknown>>

/** These work with no workspace open. */
const anytime: Actions = {
  workspaces: () => (navigation.dialog = 'workspaces'),
  restore: () => (navigation.dialog = 'restore'),
  guide: () => (navigation.dialog = 'guide'),
  shortcuts: () => (navigation.dialog = 'shortcuts'),
  about: () => (navigation.dialog = 'about'),
  theme: () => preferences.toggleTheme(),
  language: () => preferences.toggleLanguage(),
}

function on(page: Page, action?: () => unknown) {
  return () => {
    navigation.page = page
    action?.()
  }
}

function inSettings(action: () => unknown) {
  return () => {
    navigation.showWorkspace()
    if (!workspace.info?.sample) action()
  }
}

const inWorkspace: Actions = {
  ...Object.fromEntries(pageNames.map((page) => [page, on(page)])),
  new_conversation: on('chat', () => chat.open()),
  search: on('chat', () => chat.seek()),
  import_files: () => importer.pick(),
  import_folder: () => importer.pick('folder'),
  backup: inSettings(() => upkeep.backUp()),
  check_up: inSettings(() => upkeep.checkUp()),
}

/** What a browser does with these cannot be prevented, or is the same. */
const browsers = ['Ctrl+N', 'Ctrl+Q', 'F11']

/** The menus' commands. The window's menu bar takes their shortcuts, and in a browser the page does. */
export class Commands {
  readonly #all = new Resource((signal) => {
    void preferences.language
    return call('menus', {}, { signal })
  })

  constructor() {
    $effect(() => onMenu?.((command) => this.run(command)))
  }

  /** The menus, with only the items that have a shortcut here. */
  get shortcuts() {
    return (this.#all.value ?? []).map(({ label, items }) => ({
      label,
      items: items.filter(({ keys }) => keys && (onMenu || !browsers.includes(keys))),
    }))
  }

  /** A dialog of the shell gives way to a command. Any other waits for its answer. */
  run(command: MenuCommand) {
    const asking = feedback.question || upkeep.doing === 'restoring'
    if (asking || (!navigation.dialog && document.querySelector('dialog[open]'))) return
    const action = anytime[command] ?? (workspace.info && inWorkspace[command])
    if (action && command !== 'theme' && command !== 'language') navigation.dialog = undefined
    action?.()
  }

  onkeydown = (event: KeyboardEvent) => {
    const chord = chordOf(event)
    const item = this.shortcuts.flatMap(({ items }) => items).find(({ keys }) => keys === chord)
    if (onMenu || !item) return
    event.preventDefault()
    this.run(item.command)
  }
}
