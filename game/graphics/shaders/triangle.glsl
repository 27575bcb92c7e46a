// Six cells and six walls meet at the nearest corner.
// Pointing up, the sides are right, base, left. Pointing down, they are right, left, base.
const float HALF = 0.8660254, ROW = 1.5, SIDE = 1.7320508;

vec2 corner_on(float line, vec2 p) {
    float shift = mod(line + 1.0, 2.0);
    return vec2(2.0 * floor((p.x / HALF - shift) / 2.0 + 0.5) + shift, line);
}

int survey(vec2 p) {
    vec2 unit = vec2(HALF, ROW), place = floor(p / unit), part = p / unit - place;
    vec2 upper = corner_on(place.y, p), lower = corner_on(place.y + 1.0, p);
    vec2 nearest = distance(upper * unit, p) < distance(lower * unit, p) ? upper : lower, corner = nearest * unit;
    ivec2 at = ivec2(nearest) - ivec2(1, 0);
    uvec4 nw = fetch(slot_at(at + ivec2(-1, -1))), n = fetch(slot_at(at + ivec2(0, -1)));
    uvec4 ne = fetch(slot_at(at + ivec2(1, -1))), sw = fetch(slot_at(at + ivec2(-1, 0)));
    uvec4 s = fetch(slot_at(at)), se = fetch(slot_at(at + ivec2(1, 0)));
    border(nw, 0, n, 1, to_line(corner, vec2(-0.5, -HALF), SIDE));
    border(n, 0, ne, 2, to_line(corner, vec2(0.5, -HALF), SIDE));
    border(sw, 0, s, 2, to_line(corner, vec2(-0.5, HALF), SIDE));
    border(s, 0, se, 1, to_line(corner, vec2(0.5, HALF), SIDE));
    border(nw, 1, sw, 2, to_line(corner, vec2(-1, 0), SIDE));
    border(ne, 1, se, 2, to_line(corner, vec2(1, 0), SIDE));
    float edge = mod(place.x + place.y, 2.0) > 0.5 ? part.y : 1.0 - part.y;
    return slot_at(ivec2(place) - ivec2(part.x < edge, 0));
}
