// Hexagonal cells. The nearest corner is the middle of a triangle of three cell centres. Sides run clockwise from east.
const float RADIUS = 0.57735027, ROW = 0.8660254;

int slanted(ivec2 at) { return slot_at(ivec2(at.x + (at.y >> 1), at.y)); }

int survey(vec2 p) {
    float down = (p.y - RADIUS) / ROW;
    vec2 skewed = vec2(p.x - 0.5 - down / 2.0, down), base = floor(skewed), part = skewed - base;
    bool is_lower = part.x + part.y > 1.0;
    // Two cells side by side, and a third that is below them, or else above.
    ivec2 left = ivec2(base) + ivec2(0, is_lower), third = ivec2(base) + (is_lower ? ivec2(1, 0) : ivec2(0, 1));
    float toward = is_lower ? -1.0 : 1.0;
    vec2 corner = vec2(left.x + 1.0 + left.y / 2.0, RADIUS + left.y * ROW + toward * RADIUS / 2.0);

    ivec3 three = ivec3(slanted(left), slanted(left + ivec2(1, 0)), slanted(third));
    uvec4 a = fetch(three.x), b = fetch(three.y), c = fetch(three.z);
    border(a, 0, b, 3, to_line(corner, vec2(0, -toward), RADIUS));
    border(a, is_lower ? 5 : 1, c, is_lower ? 2 : 4, to_line(corner, vec2(-ROW, toward / 2.0), RADIUS));
    border(b, is_lower ? 4 : 2, c, is_lower ? 1 : 5, to_line(corner, vec2(ROW, toward / 2.0), RADIUS));
    vec2 off = p - corner;
    return off.y * toward > abs(off.x) * RADIUS ? three.z : off.x < 0.0 ? three.x : three.y;
}
