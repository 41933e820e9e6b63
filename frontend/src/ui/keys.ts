type Key = Pick<KeyboardEvent, 'key' | 'keyCode' | 'isComposing'>

/** Whether a key belongs to an input method. WebKit ends the composition first, and leaves only key code 229 to tell. */
export function composes(event: Key): boolean {
  return event.isComposing || event.keyCode === 229
}

export function isEnter(event: Key): boolean {
  return event.key === 'Enter' && !composes(event)
}

/** A key press as the menus write it, such as Ctrl+Shift+O. It goes by the key's place, and takes Command for Ctrl. */
export function chordOf({ ctrlKey, metaKey, altKey, shiftKey, code }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift']
  return [...held.filter(Boolean), code?.replace(/^(Key|Digit)/, '')].join('+')
}
