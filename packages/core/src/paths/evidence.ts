/** What shows that the spelling of a path matters in this app. */
export interface Evidence {
  readonly source: 'router' | 'route' | 'file'
  /** The path to send the client to. Absent where a redirect might lead to another resource. */
  readonly respelled: string | undefined
}
