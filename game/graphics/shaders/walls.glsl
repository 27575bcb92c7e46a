#version 330
// Walls are read from a texture with one texel for each slot, so a frame costs the same at any maze size.
// A shape's file adds survey(), which returns the slot under a point and reports the walls near it.

uniform usampler2D slots;  // r: the passages, g: whether it is shown, b: the kind of ground, a: the flags
uniform ivec2 size;
uniform float pixel;  // the width of a pixel, in cells

const uint VISITED = 1u, FOGGY = 2u;  // the flags. Every cell of a maze with fog is foggy, seen or not
const uint BRIDGE_EAST = 4u, BRIDGE_NORTH = 8u;  // the flags of a crossing, by the way that its bridge runs

in vec2 point;
out vec4 result;

// Three points are measured at once: for a wall's top, for its foot, and for its shadow.
vec3 xs, ys;
vec3 to_wall = vec3(9.0);
float to_seam = 9.0;  // the distance to the nearest line where two cells meet
bool has_pillars = true;  // a look that shows the cells has no need of them
float chequer = 0.0;  // 1 and -1 in alternate cells, on a shape that has such a pattern
float to_mist = 9.0;  // the distance to the nearest opening with nothing shown beyond it

ivec2 texel(int slot) { return ivec2(slot & 2047, slot >> 11); }

uvec4 fetch(int slot) { return slot < 0 ? uvec4(0) : texelFetch(slots, texel(max(slot, 0)), 0); }

int slot_at(ivec2 place) {
    return any(lessThan(place, ivec2(0))) || any(greaterThanEqual(place, size)) ? -1 : place.y * size.x + place.x;
}

// The distance from each of the three points to a line segment of length `reach`.
vec3 to_line(vec2 from, vec2 direction, float reach) {
    vec3 dx = xs - from.x, dy = ys - from.y;
    vec3 along = clamp(dx * direction.x + dy * direction.y, 0.0, reach);
    dx -= along * direction.x;
    dy -= along * direction.y;
    return sqrt(dx * dx + dy * dy);
}

// Takes in the boundary between two cells, which is `away` from the points, as a wall, a seam or the edge of the mist.
void border(uvec4 one, int one_side, uvec4 other, int other_side, vec3 away) {
    bool is_open = ((one.r >> one_side | other.r >> other_side) & 1u) != 0u;
    uint is_outline = (one.a ^ other.a) & FOGGY;
    if (!is_open && (one.g | other.g | is_outline) != 0u) to_wall = min(to_wall, away);
    to_seam = min(to_seam, away.y);
    if (is_open && one.g != other.g) to_mist = min(to_mist, away.x);
}

// How much of this pixel lies within `reach` of a line.
float cover(float away, float reach) { return clamp(0.5 + (reach - away) / pixel, 0.0, 1.0); }
