/** A message that is worded when it is shown, in whatever the language is by then. */
export interface Notice {
  id: string;
  args?: Record<string, string | number>;
}
