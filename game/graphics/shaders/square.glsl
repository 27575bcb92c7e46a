const float PILLAR_TRIM = 0.04;  // a pillar as thick as a wall would look like a rock that blocks the way

// Four cells and four walls meet at the nearest corner. Sides: east, south, west, north.
int survey(vec2 p) {
    vec2 corner = floor(p + 0.5);
    ivec2 at = ivec2(corner);
    uvec4 nw = fetch(slot_at(at - 1)), ne = fetch(slot_at(at - ivec2(0, 1)));
    uvec4 sw = fetch(slot_at(at - ivec2(1, 0))), se = fetch(slot_at(at));
    border(nw, 0, ne, 2, to_line(corner, vec2(0, -1), 1.0));
    border(sw, 0, se, 2, to_line(corner, vec2(0, 1), 1.0));
    border(nw, 1, sw, 3, to_line(corner, vec2(-1, 0), 1.0));
    border(ne, 1, se, 3, to_line(corner, vec2(1, 0), 1.0));
    // A corner that no wall meets has a pillar, as it has in a drawn map. Any other is inside a wall already.
    if (has_pillars && (nw.g | ne.g | sw.g | se.g) != 0u) to_wall = min(to_wall, to_line(corner, vec2(1, 0), 0.0) + PILLAR_TRIM);
    chequer = mod(floor(p.x) + floor(p.y), 2.0) * 2.0 - 1.0;
    return slot_at(ivec2(floor(p)));
}
