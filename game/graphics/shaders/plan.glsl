// The maze as a diagram, for maps and the Lab: a flat colour for each cell, and thin walls.

uniform sampler2D tints;
uniform vec4 floor_colour, wall_colour, visited_colour;
uniform bool is_tinted;
uniform float seam_depth;
uniform vec4 grounds[8];  // a colour, and how strongly it is striped

void main() {
    xs = vec3(point.x);
    ys = vec3(point.y);
    int slot = survey(point);
    uvec4 cell = fetch(slot);
    vec3 colour = (cell.a & VISITED) != 0u ? visited_colour.rgb : floor_colour.rgb;
    if (is_tinted) {
        vec4 tint = texelFetch(tints, texel(max(slot, 0)), 0);
        colour = mix(colour, tint.rgb, tint.a);
    }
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
