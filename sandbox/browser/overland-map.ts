// The sandbox's stand-in for the canvas, for a scene of hexes: its regions, and tokens that their owners can drag.
import { getProperty } from "../common/objects.ts";
import { escapeHTML } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import type { Point } from "../core/documents/region.ts";
import type { Scene } from "../core/documents/scene.ts";
import { GRID_TYPES, hexAt, hexCentre } from "../core/grid.ts";
import { parseElement, required } from "../ui/dom.ts";

export function showOverlandMap({ game, hooks }: Client): void {
  const panel = parseElement(document, '<figure id="overland" hidden></figure>');
  required(document, "#desk").prepend(panel);
  const draw = () => {
    const scene = game.scenes.current;
    panel.hidden = scene?.grid.type !== GRID_TYPES.hexOddRows;
    panel.innerHTML = scene && !panel.hidden ? mapHtml(scene) : "";
  };
  for (const hook of ["ready", "updateScene", "createToken", "updateToken", "deleteToken"]) hooks.on(hook, draw);

  panel.addEventListener("pointerdown", ({ target, pointerId }) => {
    const piece = (target as Element).closest<SVGGElement>("[data-token]");
    const scene = game.scenes.current;
    const token = scene?.tokens.get(piece?.dataset.token ?? "");
    if (!piece || !scene || !token?.actor?.isOwner) return;
    const { size, sizeX, sizeY } = scene.grid;
    const hexUnder = ({ clientX, clientY }: PointerEvent): Point => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(piece.ownerSVGElement?.getScreenCTM()?.inverse());
      const within = (value: number, length: number) => Math.min(Math.max(value, size / 2), length - size / 2);
      return hexCentre(size, ...hexAt(size, { x: within(x, scene.width), y: within(y, scene.height) }));
    };
    piece.setPointerCapture(pointerId);
    piece.onpointermove = (event) => piece.setAttribute("transform", translation(hexUnder(event)));
    piece.onpointerup = (event) => {
      const { x, y } = hexUnder(event);
      draw();
      void token.update({ x: Math.round(x - sizeX / 2), y: Math.round(y - sizeY / 2) });
    };
  });
}

function translation({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

function mapHtml(scene: Scene): string {
  const { size, sizeY, distance, units } = scene.grid;
  const outline = `M0 ${-sizeY / 2}l${size / 2} ${sizeY / 4}v${sizeY / 2}L0 ${sizeY / 2}l${-size / 2} ${-sizeY / 4}v${-sizeY / 2}z`;
  const hexes = [];
  for (let row = 0; hexCentre(size, row, 0).y < scene.height; row++) {
    for (let column = 0; hexCentre(size, row, column).x < scene.width; column++) {
      const centre = hexCentre(size, row, column);
      const region = scene.regions.find((each) => each.testPoint({ ...centre, elevation: 0 }));
      const marked = (field: string) =>
        getProperty(region?.behaviors.contents[0]?._source ?? {}, `system.${field}`) as string | undefined;
      const look = escapeHTML(marked("settlement") ? "settlement" : (marked("terrain") ?? ""));
      hexes.push(
        `<path data-hex="${row},${column}" class="${look}" d="${outline}" transform="${translation(centre)}"/>`,
      );
    }
  }
  const names = scene.regions.map(({ name, _source: { shapes } }) => {
    const { x = 0, y = 0, width = 0, height = 0 } = shapes[0] ?? {};
    const [left, top] = [Math.max(x + width / 2, 0.8 * size), height < size ? y - 10 : y + height / 2];
    return `<text x="${left}" y="${top}">${escapeHTML(name)}</text>`;
  });
  const tokens = scene.tokens.map(
    (token) => `<g data-token="${token.id}" transform="${translation(token.getCenterPoint())}">
      <circle r="42"/><image href="${escapeHTML(token.actor?.img ?? "")}" x="-38" y="-38" width="76" height="76"/></g>`,
  );
  return `<svg viewBox="0 0 ${scene.width} ${scene.height}" role="img" aria-label="${escapeHTML(scene.name)}">${[...hexes, ...names, ...tokens].join("")}</svg>
    <figcaption>Drag the token to travel. A hex is ${distance} ${escapeHTML(units)}.</figcaption>`;
}
