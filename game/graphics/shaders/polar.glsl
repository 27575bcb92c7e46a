// Round mazes. survey() measures the walls on the nearest circle, and the spokes that meet it from either side.
// A cell's sides are, in order: inward, behind, two that lead outward, and onward.
const float TAU = 6.28318531;

int doublings(int ring) { return ring < 3 ? ring - 1 : int(log2(float(ring) / 3.0 + 0.01)) + 2; }

int cells_in(int ring) { return ring < 1 ? 1 : 6 << doublings(ring); }

int in_ring(int ring, int place) {
    if (ring < 1 || ring > size.x) return ring < 1 ? 0 : -1;
    int count = cells_in(ring), past = max(doublings(ring) - 2, 0);
    int first = ring < 3 ? ring * 6 - 5 : 19 + 24 * ((1 << 2 * past) - 1) + (ring - (3 << past)) * count;
    return first + (place < 0 ? place + count : place >= count ? place - count : place);
}

vec2 heading(float turns) { return vec2(cos(turns * TAU), sin(turns * TAU)); }

int survey(vec2 p) {
    float middle = float(size.x + 1);
    xs -= middle;
    ys -= middle;
    p -= middle;
    float radius = length(p), turns = fract(atan(p.y, p.x) / TAU);
    int ring = clamp(int(radius + 0.5), 1, size.x + 1), count = cells_in(ring);
    int spoke = int(turns * count + 0.5), shrink = count / cells_in(ring - 1);
    vec2 out_along = heading(float(spoke) / count), corner = out_along * float(ring);

    uvec4 behind = fetch(in_ring(ring, spoke - 1)), onward = fetch(in_ring(ring, spoke));
    int inner_behind = (spoke + count - 1) % count, inner_onward = spoke % count;
    uvec4 below_behind = fetch(in_ring(ring - 1, inner_behind / shrink));
    uvec4 below_onward = fetch(in_ring(ring - 1, inner_onward / shrink));
    border(behind, 4, onward, 1, to_line(corner, out_along, 1.0));
    if (ring > 1 && spoke % shrink == 0) border(below_behind, 4, below_onward, 1, to_line(corner, -out_along, 1.0));

    vec3 to_circle = abs(sqrt(xs * xs + ys * ys) - float(ring)), to_corner = to_line(corner, out_along, 0.0);
    vec3 is_onward = step(0.0, ys * out_along.x - xs * out_along.y);
    int first_side = ring == 1 ? 0 : 2;
    border(behind, 0, below_behind, first_side + inner_behind % shrink, mix(to_circle, to_corner, is_onward));
    border(onward, 0, below_onward, first_side + inner_onward % shrink, mix(to_corner, to_circle, is_onward));
    int here = min(int(radius), size.x + 1);
    return in_ring(here, int(turns * cells_in(here)));
}
