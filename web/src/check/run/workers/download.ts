// Fetches a compiler from this site, with progress, and keeps it for the next visit.
import tools from "../../../../generated/tools.json";
import { reply } from "./serve";

// There is no cache on a host without HTTPS, and a full one may refuse.
const opening = globalThis.caches?.open("dice-yut-tools").catch(() => undefined);

/** Another copy of the site may share the cache, so only this one's files go. */
async function forgetOldVersions(site: string): Promise<void> {
  const cache = await opening;
  const isOld = ({ url }: Request): boolean =>
    url.startsWith(`${site}tools/`) && !Object.values(tools).some(({ folder }) => url.startsWith(site + folder));
  await Promise.all(((await cache?.keys()) ?? []).filter(isOld).map((request) => cache?.delete(request)));
}

async function fetched(address: string, size: number, advance: (bytes: number) => void): Promise<Blob> {
  const cache = await opening;
  const kept = await (await cache?.match(address))?.blob();
  if (kept?.size === size) {
    advance(size);
    return kept;
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      advance(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response((await fetch(address)).body?.pipeThrough(counter)).blob();
  if (blob.size !== size) throw new Error(address);
  await cache?.put(address, new Response(blob)).catch(() => undefined);
  return blob;
}

/** Returns the tool's scripts, and from then on answers `fetch` with its files and nothing else. */
export async function download(name: keyof typeof tools, site: string, scripts: string[]): Promise<unknown[]> {
  await forgetOldVersions(site).catch(() => undefined);
  const folder = new URL(tools[name].folder, site).href;
  const sizes: [string, number][] = Object.entries(tools[name].sizes);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const advance = (bytes: number): void => reply({ progress: (done += bytes) / total });
  try {
    const files = new Map(
      await Promise.all(
        sizes.map(async ([file, size]) => [file, await fetched(`${folder}${file}.bin`, size, advance)] as const),
      ),
    );
    globalThis.fetch = async (input) => {
      const file = String(input).split("/").pop() ?? "";
      const body = files.get(file)?.stream().pipeThrough(new DecompressionStream("gzip"));
      return new Response(body, { status: body ? 200 : 404, headers: { "Content-Type": "application/wasm" } });
    };
    return await Promise.all(scripts.map((script) => import(/* @vite-ignore */ folder + script)));
  } catch {
    throw new Error("download");
  }
}
