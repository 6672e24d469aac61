import { expect, test } from "vitest";
import { Zoom } from "./zoom";

const zoomOf = (side) =>
  new Zoom(
    () => side,
    () => true,
  );

test("the point between the fingers stays still", () => {
  const zoom = zoomOf(16);
  for (const factor of [2, 1.5]) zoom.scaleBy(factor, 0.25, 0.75);
  const { scale, x, y } = zoom.framing.value;
  expect([scale, (x + 0.25) / scale, (y + 0.75) / scale]).toEqual([3, 0.25, 0.75]);
});

test("the board fills its window, however far it is pushed", () => {
  const zoom = zoomOf(16);
  zoom.scaleBy(100, 0.5, 0.5);
  zoom.pan(-100, 100);
  expect(zoom.framing.value).toEqual({ scale: 4, x: 0, y: 3 });
  zoom.scaleBy(0.001, 1, 1);
  expect(zoom.framing.value).toEqual({ scale: 1, x: 0, y: 0 });
});

test("a cell in view moves nothing, and another comes just into view", () => {
  const zoom = zoomOf(16);
  zoom.centreOn(0, 2);
  zoom.reveal([7 * 16 + 7]);
  expect(zoom.framing.value).toEqual({ scale: 2, x: 0, y: 0 });
  zoom.reveal([8]);
  expect(zoom.framing.value).toEqual({ scale: 2, x: 0.125, y: 0 });
});

test("cells that fit come into view together, and of others the foremost or the nearest", () => {
  const zoom = zoomOf(16);
  const firstInView = () => [zoom.lineAt("row", 0.01), zoom.lineAt("column", 0.01)];
  zoom.centreOn(0, 4);
  zoom.reveal([5 * 16 + 5, 7 * 16 + 8], 5 * 16 + 5);
  expect(firstInView()).toEqual([4, 5]);
  zoom.reveal([...Array(16).keys()].map((col) => 12 * 16 + col));
  expect(firstInView()).toEqual([9, 5]);
  zoom.reveal([0, 255]);
  expect(firstInView()).toEqual([12, 12]);
  zoom.reveal([0, 255], 0);
  expect(firstInView()).toEqual([0, 0]);
});

test.each([
  [4, [1, 1, 1]],
  [9, [2, 1, 2]],
  [16, [2, 4, 1]],
  [25, [2, 4, 1]],
])("steps on a board of %i come round to the whole", (side, expected) => {
  const zoom = zoomOf(side);
  const scales = expected.map(() => {
    zoom.cycle(0);
    return zoom.framing.value.scale;
  });
  expect(scales).toEqual(expected);
});
