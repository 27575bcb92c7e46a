#version 330
// Shows the painted maze, darker toward the edges. With LANTERN, it adds light that walls block.

uniform sampler2D painted;
uniform sampler2D reaches;  // how far the light gets, by angle
uniform vec4 wrap;  // the shift from the window's pixels to the painted ones, and one over their size
uniform vec4 screen;  // the viewport's centre, and one over its size
uniform vec2 dimming;  // ambient light, vignette
uniform vec3 lantern;  // where it is, and its range
uniform vec4 glow;

in vec2 point;
out vec4 result;

void main() {
    vec4 colour = texture(painted, (gl_FragCoord.xy + wrap.xy) * wrap.zw);
    vec2 off_centre = (gl_FragCoord.xy - screen.xy) * screen.zw;
    result = vec4(colour.rgb * (dimming.x - dimming.y * dot(off_centre, off_centre)), 1.0);
#ifdef LANTERN
    vec2 ray = point - lantern.xy;
    float away = length(ray), reach = texture(reaches, vec2(atan(ray.y, ray.x) / 6.28318531, 0.5)).r;
    float fade = max(0.0, 1.0 - away / lantern.z);
    float light = colour.a * fade * fade * (1.0 - smoothstep(0.02, 0.22, away - reach));
    result.rgb += (colour.rgb * (1.1 - dimming.x) + 0.26 * (1.0 - colour.rgb)) * glow.rgb * light * 1.4;
#endif
}
