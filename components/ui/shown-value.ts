import type { Directive } from 'vue';

/**
 * Shows a stored value in a field, and writes it again only when that value changes. Binding `value` would wipe
 * what is being typed each time anything else redraws the component, such as an agent's write.
 */
export const vShownValue: Directive<HTMLInputElement | HTMLTextAreaElement, string | number> = (
  field,
  { value, oldValue },
) => {
  if (value !== oldValue) field.value = String(value);
};
