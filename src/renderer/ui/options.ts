/** Records as the options of a `SelectField`. */
export const optionsOf = (records: { id: string; name: string }[]): [string, string][] =>
  records.map(({ id, name }) => [id, name])

/** Records as the options of a list, after a first option that stands for none. */
export const optionsOrNone = (
  none: string,
  records: { id: string; name: string }[],
): [string | null, string][] => [[null, none], ...optionsOf(records)]

/** A table of labels as the options of a `SelectField`. */
export const labelled = <Key extends string>(labels: Record<Key, string>) =>
  Object.entries(labels) as [Key, string][]
