// The maze as a diagram, for maps and the Lab: a flat colour for each cell, and thin walls.

uniform sampler2D tints;
uniform vec4 floor_colour, wall_colour, visited_colour;
uniform bool is_tinted;
uniform float seam_depth;
uniform vec4 grounds[8];  // a colour, and how strongly it is striped

const float DECK = 0.29;  // from the middle of a bridge to each rail

vec3 floor_at(int slot) {
    vec3 colour = (fetch(slot).a & VISITED) != 0u ? visited_colour.rgb : floor_colour.rgb;
    if (is_tinted) {
        vec4 tint = texelFetch(tints, texel(max(slot, 0)), 0);
        colour = mix(colour, tint.rgb, tint.a);
    }
    return colour;
}

// A crossing is a planked deck between thin rails. Beside it, the lower passage shows in the colour of the next cell.
vec3 with_bridge(vec3 colour, bool runs_north) {
    vec2 from_middle = fract(point) - 0.5, aside = runs_north ? vec2(1, 0) : vec2(0, 1);
    float across = dot(from_middle, aside), along = dot(from_middle, aside.yx);
    vec3 beneath = floor_at(slot_at(ivec2(floor(point) + aside * sign(across))));
    beneath *= mix(0.45, 1.0, smoothstep(DECK, 0.5, abs(across)));
    float joint = cover(abs(fract(along * 5.0) - 0.5) / 5.0, 0.016) * (1.0 - smoothstep(0.05, 0.09, pixel));
    vec3 deck = mix(colour, vec3(0.85, 0.66, 0.42), is_tinted ? 0.3 : 0.6) * (1.0 - 0.35 * joint);
    colour = mix(beneath, deck, cover(abs(across), DECK));
    return mix(colour, wall_colour.rgb, cover(abs(abs(across) - DECK), max(0.028, pixel * 0.3)));
}

void main() {
    xs = vec3(point.x);
    ys = vec3(point.y);
    int slot = survey(point);
    uvec4 cell = fetch(slot);
    vec3 colour = floor_at(slot);
    if ((cell.a & (BRIDGE_EAST | BRIDGE_NORTH)) != 0u) colour = with_bridge(colour, (cell.a & BRIDGE_NORTH) != 0u);
    if (cell.b != 0u) {  // stripes, so that slow ground shows through any tint and needs no colour vision
        float stripes = abs(fract((point.y + point.x * float(cell.b & 1u)) * 3.0) - 0.5) / 3.0;
        vec4 ground = grounds[cell.b - 1u];
        colour = mix(colour, ground.rgb, mix(0.45, 0.25 + 0.75 * cover(stripes, 0.08), ground.a));
    }
    colour += cover(to_seam, pixel * 0.6) * seam_depth * step(pixel, 0.1);
    float is_far = smoothstep(0.36, 0.5, pixel);
    float near_wall = cover(to_wall.x, max(0.065, pixel * 0.45)) * (1.0 - 0.3 * smoothstep(0.1, 0.3, pixel));
    float wall = mix(near_wall, float(cell.g) * 0.09 * float(~cell.r & 3u), is_far);
    result = vec4(mix(colour, wall_colour.rgb, cell.g == 0u ? 1.0 : wall), max(float(cell.g), wall));
}
