/** A record is published unless its `meta.status` says `draft`. */
export function isPublished({ meta }: { readonly meta?: Readonly<Record<string, unknown>> | undefined }): boolean {
  return meta?.status !== "draft";
}
