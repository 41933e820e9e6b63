type Key = Pick<KeyboardEvent, 'key' | 'keyCode' | 'isComposing'>

/** Whether a key belongs to an input method. WebKit ends the composition first, and leaves only key code 229 to tell. */
export function composes(event: Key): boolean {
  return event.isComposing || event.keyCode === 229
}

export function isEnter(event: Key): boolean {
  return event.key === 'Enter' && !composes(event)
}
