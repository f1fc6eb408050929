// Built from web/. The bundled libraries' notices are in licenses.txt.
var k,Vr,Zu,xe,qn,Wt,Gr,Dt,Ur,to,eo,Xu,it=Symbol.for("pv"),Yt={},Kt=[],Wu=/^m(i|n|o|s|text|space)$/,Fr=Array.isArray,Br=Kt.slice,ke=Object.assign;function Me(e){
e&&e.parentNode&&e.remove()}function Pt(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:it,__v:r||++Vr,__i:-1,__u:0};return!r&&k.vnode&&k.
vnode(s),s}function G(e){return e.children}function Zt(e,t){this.props=e,this.context=t,this.__g=0}function Oe(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&
n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Oe(e.__,e.__i+1)}function Lr(e){(8&e.__g||(e.__g|=8,xe.push(e),Wt++))&&qn==
k.debounceRendering||((qn=k.debounceRendering)||queueMicrotask)(Dr)}function Dr(){try{for(var e,t,n,o,r,s,a,i=1;xe.length;)if(k.__k&&k.__k(),xe.length>i&&xe.sort(
Gr),e=xe.shift(),i=xe.length,e&&8&e.__g&&(r=e.__P)&&(o=(t=e.__v).__e,s=[],a=[],(n=ke({constructor:it},t)).__v=t.__v+1,k.vnode&&k.vnode(n),no(r,n,t,e.__n,r.namespaceURI,
32&t.__u?[o]:null,s,o||Oe(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Wr(s,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.
some(function(u){return u&&(n.__e=u.__e)})}finally{(Wt=xe.length)&&(qn||queueMicrotask)(Dr)}}function Pr(e,t,n,o,r,s,a,i,u,c,m){var f,h,p,g,y,b,v,E=o.__k||Kt;for(Fr(
t)||(t=[t]),u=Yu(n,t,E,u,b=t.length),f=0;f<b;f++)(p=n.__k[f])!=null&&(h=~p.__i&&E[p.__i]||Yt,p.__i=f,v=no(e,p,h,r,s,a,i,u,c,m),g=p.__e,(h.ref!=p.ref||8&h.__u)&&
(h.ref&&oo(h.ref,null,p,h),p.ref&&m.push(p.ref,p.__c||g,p)),y=y||g,!(4&p.__u)||p.__v&&u&&u==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&v!==void 0?
u=v:g&&(u=g.nextSibling):u=Zr(p,u,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=y,u}function Yu(e,t,n,o,r){var s,a,i,u,c,m,f,h,p,g=n.length,y=g,b=0,
v=0,E=e.__k=Array(r);for(s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=E[s]=Pt(null,a):Fr(
a)?a=E[s]=Pt(G,{children:a}):a.constructor===it&&a.__b?a=E[s]=Pt(a.type,a.props,a.key,a.ref,a.__v):E[s]=a,u=s+b,a.__=e,a.__b=e.__b+1,i=null,~(c=a.__i=Ku(a,n,u,y))&&
(y--,(i=n[c])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,c==u-1?b--:c==u+1?b++:c!=u&&(c>u?b--:b++,v=1)):(~c||(r>g?b--:r<g&&b++),typeof a.type!="function"&&(a.__u|=4))):E[s]=
null;if(v){for(m=[],f=[],s=0;s<r;s++)if((a=E[s])&&16&a.__u){for(b=0,h=m.length;b<h;)m[p=b+h>>1]<a.__i?b=p+1:h=p;m[b]=a.__i,f[s]=b+1}for(b=m.length;s--;)f[s]&&(f[s]==
b?b--:E[s].__u|=4)}if(y)for(s=0;s<g;s++)!(i=n[s])||2&i.__u||(i.__e==o&&(o=Oe(i)),ro(i,i));return o}function Zr(e,t,n,o){var r,s,a,i,u;if(typeof e.type=="functio\
n"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(a=r[s])&&(a.__=e,t=Zr(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=Oe(e))&&!t.parentNode&&(t=null),
i=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(i!=u&&(!o&&n.moveBefore&&i.parentNode?n.moveBefore(i,t):n.insertBefore(i,t||null)),t=i;(t=t&&t.nextSibling)&&t.
nodeType==8&&!t.data.startsWith("$s"););return t}function Ku(e,t,n,o){var r,s=e.key,a=e.type,i=t[n],u=i&&!(2&i.__u);if(i===null&&s==null||u&&s==i.key&&a==i.type)return n;if(o>(u?1:0)){for(r=n-1;r>=0;r--)if((i=
t[r])&&!(2&i.__u)&&s==i.key&&a==i.type)return r;for(r=n+1;r<t.length;r++)if((i=t[r])&&!(2&i.__u)&&s==i.key&&a==i.type)return r}return-1}function Cr(e,t,n){n==null&&
(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Bt(e,t,n,o,r){var s,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.
cssText=o=""),o)for(t in o)n&&t in n||Cr(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Cr(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),
(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=eo[t]||(eo[t]=$u(t)),(e.__a||(e.__a={}))[t]=to,s=t!=(t=t.replace(Ur,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),
n?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!=
"width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=
n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function $u(e){return function(t){
var n=this.__e;if(n){if(n=n[e],t[Dt]==null)t[Dt]=to++;else if(t[Dt]<this.__a[e])return;return n(k.event?k.event(t):t)}}}function no(e,t,n,o,r,s,a,i,u,c){var m,f,
h,p,g,y,b,v,E,S,_,j,Te,we,Q,Pe,fe,Re,ye=t.type;if(t.constructor!==it)return null;128&n.__u&&(u=32&n.__u,m=n.__c.__z)&&(t.__u|=u,f=s=[],m.nodeType==8?i=Xt(m,s):s.
push(m),i=s[0]||i),(m=k.__b)&&m(t);e:if(typeof ye=="function"){h=a.length;try{if(v=t.props,E=(m=ye.prototype)&&m.render,S=(m=ye.contextType)&&o[m.__c],_=m?S?S.props.
value:m.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(E?t.__c=p=new ye(v,_):(t.__c=p=new Zt(v,_),p.constructor=ye,p.render=Ju),S&&S.sub(p),p.state||(p.state={}),
p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),E&&(p.__s||(p.__s=p.state),ye.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=ke({},p.__s)),ke(p.__s,ye.getDerivedStateFromProps(
v,p.__s)))),g=p.props,y=p.state,p.__v=t,n.__c){if(v!==g&&E&&!ye.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(v,_),t.__v==n.
__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(v,p.__s,_)===!1){t.__v!=n.__v&&(p.props=v,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=
n.__k,t.__k.some(function(se){se&&(se.__=t)}),Kt.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&a.push(p),i=Oe(n);break e}p.componentWillUpdate&&p.componentWillUpdate(
v,p.__s,_),E&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(g,y,b)})}else E&&!ye.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),
E&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=_,p.props=v,p.__P=e,p.__g&=-5,j=k.__r,Te=E?1:25;do p.__g&=-9,j&&j(t),m=p.render(p.props,p.state=
p.__s,p.context);while(8&p.__g&&--Te);E&&(Kt.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=ke({},o,p.getChildContext())),E&&n.__c&&p.getSnapshotBeforeUpdate&&
(b=p.getSnapshotBeforeUpdate(g,y)),we=m&&m.type===G&&m.key==null?m.props.children:m,v.__P&&(m=i,r=(e=v.__P).namespaceURI,u=s=null,n.props&&n.props.__P!=e&&(n.__k.
some(function(se){se&&ro(se,se)}),n.__k=null),i=n.__k&&Oe(n,0)),i=Pr(e,we,t,n,o,r,s,a,i,u,c),v.__P&&(t.__e=null,i=m),t.__u&=-161,f&&f.some(Me),p.__h.length&&a.push(
p),1&p.__g&&(p.__g&=-4)}catch(se){if(a.length=h,t.__v=null,u||s)if(se&&se.then){if(t.__u|=128|u,s){for(~(fe=s.indexOf(i||void 0))||(fe=s.length);(Re=s[fe-1])&&Re.
nodeType==8;)fe--;for(;fe<s.length;fe++)if(Re=s[fe])if(s[fe]=null,Q){if(Re==Pe)break}else{if(Re.nodeType!=8)break;Re.data.startsWith("$s")&&(Pe=Xt(Q=Re))}}if(!Q){
for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;Q=i}(m=Xt(Q=t.__c.__z||(t.__c.__z=Q)))?(t.__e=Q,i=m):t.__e=i,i=i&&i.nextSibling}else s&&s.some(Me);else t.
__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Or){Or&&(Or.__=t)}),se&&se.then||Xr(t),(m=n.__c)&&m.__v!=t&&((t.__c=m).__v=t),k.__e(se,t,n)}}else i=t.__e=
zu(n.__e,t,n,o,r,s,a,u,c,e);return(m=k.diffed)&&m(t),i}function Xt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==
8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Xr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Xr))}
function Wr(e,t,n){for(var o=0;o<n.length;)oo(n[o++],n[o++],n[o++]);k.__c&&k.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){
k.__e(s,r.__v)}})}function zu(e,t,n,o,r,s,a,i,u,c){var m,f,h,p,g,y,b,v,E=n.props||Yt,S=t.props,_=t.type;if(_=="svg"?r="http://www.w3.org/2000/svg":_=="math"?r="\
http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s){for(m=0;m<s.length;m++)if((g=s[m])&&(_?g.localName==_:g.nodeType==3)){e=g,s[m]=null;
break}}if(!e){if(v=c.ownerDocument||document,!_)return v.createTextNode(S);e=v.createElementNS(r,_,S.is?S:c),i&&(k.__m&&k.__m(t,s),i=!1),s=null}if(_){if(c=_=="t\
emplate"&&e.content||e,s=_=="textarea"&&S.defaultValue!=null?null:s&&Br.call(c.childNodes),!i&&s)for(E={},m=0;m<e.attributes.length;m++)E[(g=e.attributes[m]).name]=
g.value;for(m in E)g=E[m],m=="dangerouslySetInnerHTML"?h=g:m=="children"||m in S||m=="value"&&"defaultValue"in S||m=="checked"&&"defaultChecked"in S||Bt(e,m,null,
g,r);for(m in S)g=S[m],m=="children"?p=g:m=="dangerouslySetInnerHTML"?f=g:m=="value"?y=g:m=="checked"?b=g:i&&typeof g!="function"||E[m]===g||Bt(e,m,g,E[m],r);f?
(i||h&&(f.__html==h.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(h&&(e.textContent=""),(_=="foreignObject"||r=="http://www.w3.org/1998/Math\
/MathML"&&Wu.test(_))&&(r="http://www.w3.org/1999/xhtml"),Pr(c,p,t,n,o,r,s,a,s?s[0]:n.__k&&Oe(n,0),i,u),s&&s.some(Me)),i&&_!="textarea"||(m="value",_=="progress"&&
y==null?e.removeAttribute(m):y==null||y===e[m]&&(_!="progress"||y)||Bt(e,m,y,E[m],r),m="checked",b!=null&&b!=e[m]&&Bt(e,m,b,E[m],r))}else E===S||i&&e.data==S||(e.
data=S);return e}function oo(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=
t}catch(r){k.__e(r,n)}}function ro(e,t,n){var o,r,s,a;if(k.unmount&&k.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||oo(o,null,t,e),o=e.__c){if(o.componentWillUnmount)
try{o.componentWillUnmount()}catch(i){k.__e(i,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&ro(o[a],t,typeof e.type!="function"||n&&!e.props.__P);
n||((o=e.__c)&&(o=o.__z)&&(r=Xt(o,s=[]))&&(o==e.__e&&s.some(Me),Me(r),Me(o)),Me(e.__e)),e.__e=e.__c=e.__=null}function Ju(e,t,n){return this.constructor(e,n)}function ut(e,t){
var n,o,r,s;k.__&&k.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=Pt(G,{children:[e]}),r=[],s=[],no(t,t.__k,o||Yt,Yt,t.namespaceURI,
o?null:t.firstChild?Br.call(t.childNodes):null,r,o?o.__e:t.firstChild,n,s),Wr(r,t.__k,s),t.__k.props.children=null}k={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((a=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(
s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,o||{}),a=1),a&&8&r.__g)return void(r.__g|=2)}catch(i){e=i}}throw Wt=0,e}},Vr=0,Zu=function(e){
return e!=null&&e.constructor===it},Zt.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=ke({},this.state)),typeof e=="function"&&(e=
e(ke({},n),this.props)),e&&(ke(n,e),this.__v&&(t&&this.__k.push(t),Lr(this)))},Zt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Lr(
this))},Zt.prototype.render=G,xe=[],Wt=0,Gr=function(e,t){return e.__v.__b-t.__v.__b},Dt=Symbol(),Ur=/(PointerCapture)$|Capture$/i,to=0,eo={},Xu=0;var Qr,ee,Yr,so=Object.is,$t=0,qr=[],zt=[],X=k,Kr=X.__r,$r=X.diffed,zr=X.__c,Jr=X.unmount;function Jt(e){var t=Qr++;X.__h&&X.__h(ee,t,$t||e),$t=0;var n=ee.__H||
(ee.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function R(e){return $t=1,Hu(ts,e)}function Hu(e,t,n){var o,r=Jt(2);return r.t=e,r.__c||(r.__=[n?n(t):ts(void 0,
t),function(s){var a=(r.__N||r.__)[0],i=r.t(a,s);so(a,i)||(r.__N=[i,r.__[1]],r.__c.setState({}))}],r.__c=ee,ee.__f||(ee.__f=!0,ee.shouldComponentUpdate=(o=ee.shouldComponentUpdate,
function(s,a,i){var u=this.__H;if(!u)return!0;var c=!1,m=this.props!=s;if(u.__.some(function(h){h.__N&&(c=!0,so(h.__[0],h.__N[0])||(m=!0))}),o){var f=o.call(this,
s,a,i);return c?f||m:f}return!c||m}))),r.__}function J(e,t){var n=Jt(3);!X.__s&&io(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,ee.__H.__h.push(n))}function H(e,t){var n=Jt(
4);!X.__s&&io(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,ee.__h.push(n))}function W(e){return $t=5,ce(function(){return{current:e}},[])}function ce(e,t){var n=Jt(7);return io(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function es(e){for(var t,n=[],o=function(){try{ct(t)}catch(r){e?X.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=zt.shift();)o();zt=n}function ju(){
var e;do for(es(1);e=qr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ct),t.__h.some(ao),t.__h=[]}catch(n){t.__h=[],X.__e(n,e.__v)}}while(zt.length)}X.__k=es,
X.__r=function(e){Kr&&Kr(e);var t=e.__c,n=t.__H;n&&(ee==t?t.__h=[]:(n.__h.some(ct),n.__h.some(ao)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=
void 0})),ee=t,Qr=0},X.diffed=function(e){$r&&$r(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&jr(qr.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),ee=null},
X.__c=function(e,t){t.some(function(n){try{n.__h.some(ct),n.__h=n.__h.filter(function(o){return!o.__||ao(o)})}catch(o){n.__h=[function(){throw o}]}}),zr&&zr(e,t)},
X.unmount=function(e){Jr&&Jr(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.
__;n=n&&n.__c}r.__P=n,jr(zt.push(r))}else ct(r)}catch(s){t=s}}),o.__H=void 0,t&&X.__e(t,o.__v))};var Hr=typeof requestAnimationFrame=="function";function Qu(e){
var t=function(){clearTimeout(n),Hr&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Hr&&requestAnimationFrame(t)}function jr(e){e!=1&&Yr==X.requestAnimationFrame||
((Yr=X.requestAnimationFrame)||Qu)(ju)}function ct(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ao(e){e.__c=e.__()}function io(e,t){return!e||
e.length!=t.length||t.some(function(n,o){return!so(n,e[o])})}function ts(e,t){return typeof t=="function"?t(e):t}var Ze=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let n of[...this.listeners])n()}listen(t){return this.listeners.add(t),
()=>{this.listeners.delete(t)}}};function te(e){let[,t]=R(e.value);return H(()=>e.listen(()=>t(e.value)),[e]),e.value}var uo=["explore","table","play"],os=70,qu=["view","game","problem","row","moves","you","strength","puzzle"],ec=1e6;function tc(e){let t=new URLSearchParams(e.slice(
1)),n=t.get("strength")??"";return{view:uo.find(o=>o===t.get("view"))??"explore",game:t.get("game")??"",problem:t.get("problem")??"",options:[...t].filter(([o])=>!qu.
includes(o)).map(([o,r])=>({name:o,value:r})),row:t.get("row")??void 0,moves:(t.get("moves")??"").split(/[\s,;]+/).filter(Boolean),second:t.get("you")==="second",
strength:/^(100|\d\d?)$/.test(n)?Number(n):os,puzzle:t.has("puzzle")}}function ns(e){let t=new URLSearchParams;e.view!=="explore"&&t.set("view",e.view),e.game&&
t.set("game",e.game),e.problem&&t.set("problem",e.problem);for(let{name:n,value:o}of e.options)t.append(n,o);return e.second&&t.set("you","second"),e.strength!==
os&&t.set("strength",String(e.strength)),e.puzzle&&t.set("puzzle","1"),e.row!==void 0&&t.set("row",e.row),e.moves.length>0&&t.set("moves",e.moves.join(",")),`#${t.
toString().replaceAll("%2C",",").replaceAll("%40","@")}`}function rs(){return tc(typeof history.state=="string"?history.state:location.hash)}var F=new Ze(rs());
addEventListener("popstate",()=>F.set(rs()));function L(e,t="pushState"){let n={...F.value,...e},o=ns(n),r=o===ns(F.value)?"replaceState":t;o.length<=ec?history[r](
null,"",o):history[r](o,"","#"),F.set(n)}function ss(){return typeof history.state=="string"?void 0:location.href}function lt({game:e,options:t,row:n}){return`${JSON.
stringify([e,t,n===void 0])}${n??""}`}var N;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=
5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=
9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=
14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(N||(N={}));function mt(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var d;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=
7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.
SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(d||(d={}));function is(){let e=this.buf,t=this.pos,n=0,o=0;for(let s=0;s<28;s+=7){let a=e[t++];if(n|=(a&127)<<s,(a&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=
n,this.varint64Hi=o;return}}let r=e[t++];if(n|=(r&15)<<28,o=(r&112)>>4,(r&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=o;return}for(let s=3;s<=
31;s+=7){let a=e[t++];if(o|=(a&127)<<s,(a&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=o;return}}throw new Error("invalid varint")}var Ht=4294967296;function co(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,o=0,r=0;function s(a,i){let u=Number(e.slice(a,i));r*=n,o=o*n+u,o>=Ht&&(r=r+(o/Ht|
0),o=o%Ht)}return s(-24,-18),s(-18,-12),s(-12,-6),s(-6),t?cs(o,r):mo(o,r)}function us(e,t){let n=mo(e,t),o=n.hi&2147483648;o&&(n=cs(n.lo,n.hi));let r=lo(n.lo,n.
hi);return o?"-"+r:r}function lo(e,t){if({lo:e,hi:t}=nc(e,t),t<=2097151)return String(Ht*t+e);let n=e&16777215,o=(e>>>24|t<<8)&16777215,r=t>>16&65535,s=n+o*6777216+
r*6710656,a=o+r*8147497,i=r*2,u=1e7;return s>=u&&(a+=Math.floor(s/u),s%=u),a>=u&&(i+=Math.floor(a/u),a%=u),i.toString()+as(a)+as(s)}function nc(e,t){return{lo:e>>>
0,hi:t>>>0}}function mo(e,t){return{lo:e|0,hi:t|0}}function cs(e,t){return t=~t,e?e=~e+1:t+=1,mo(e,t)}var as=e=>{let t=String(e);return"0000000".slice(t.length)+
t};function ls(e,t){if(e>>>0<128){t.push(e);return}if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.
push(1)}}function ms(){let e=this.buf[this.pos++];if((e&128)===0)return this.assertBounds(),e;let t=e&127;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)===0)return this.
assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)===0)return this.
assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!==0)throw new Error("invalid varint");
return this.assertBounds(),t>>>0}var w=oc();function oc(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&
typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||
process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),o=BigInt("9223372036854775807"),r=BigInt("0"),s=BigInt("18446744073709551615");return{
zero:BigInt(0),supported:!0,parse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>o||i<n)throw new Error(`invalid int64: ${a}`);return i},uParse(a){let i=typeof a==
"bigint"?a:BigInt(a);if(i>s||i<r)throw new Error(`invalid uint64: ${a}`);return i},enc(a){return e.setBigInt64(0,this.parse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(
4,!0)}},uEnc(a){return e.setBigInt64(0,this.uParse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigInt64(
0,!0)},uDec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),
ps(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),fs(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),ps(n),co(n)},uEnc(n){return typeof n!=
"string"&&(n=n.toString()),fs(n),co(n)},dec(n,o){return us(n,o)},uDec(n,o){return lo(n,o)}}}function ps(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int\
64: "+e)}function fs(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}function $(e,t){switch(e){case d.STRING:return"";case d.BOOL:return!1;case d.DOUBLE:case d.FLOAT:return 0;case d.INT64:case d.UINT64:case d.SFIXED64:case d.FIXED64:case d.
SINT64:return t?"0":w.zero;case d.BYTES:return new Uint8Array(0);default:return 0}}function ds(e,t){switch(e){case d.BOOL:return t===!1;case d.STRING:return t===
"";case d.BYTES:return t instanceof Uint8Array&&!t.byteLength;case d.DOUBLE:case d.FLOAT:return Object.is(t,0);default:return t==0}}var gs=2,Z=Symbol.for("reflect unsafe local");function hs(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(o=>o.localName===n)}function bs(e,t){
let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=gs)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"\
list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!ds(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error(
"message field with implicit presence")}function Le(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function ys(e,t){if(t.oneof){let n=e[t.
oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function vs(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.
localName]=n}function Y(e,t,n){t==="__proto__"?Object.defineProperty(e,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):e[t]=n}function Ss(e,t){
return Object.prototype.hasOwnProperty.call(e,t)?e[t]:void 0}function Es(e,t){let n=t.localName;if(t.oneof){let o=t.oneof.localName;e[o].case===n&&(e[o]={case:void 0})}else if(t.
presence!=gs)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=
$(t.scalar,t.longAsString);break}}function le(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function pt(e,t){var n,o,r,s;if(le(e)&&Z in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.listKind==i.listKind&&
a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?
void 0:r.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function ft(e,t){var n,o,r,s;if(le(e)&&Z in e&&"has"in e&&"field"in e&&
typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.mapKey===i.mapKey&&a.mapKind==i.mapKind&&a.scalar===i.scalar&&((n=a.message)===null||n===
void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?void 0:r.typeName)===((s=i.enum)===null||s===void 0?
void 0:s.typeName)}return!0}return!1}function dt(e,t){return le(e)&&Z in e&&"desc"in e&&le(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}function _s(e){return Ns(e.$typeName)}function ne(e){let t=e.fields[0];return Ns(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function jt(e){
switch(e.typeName){case"google.protobuf.Any":case"google.protobuf.Timestamp":case"google.protobuf.Duration":case"google.protobuf.FieldMask":case"google.protobuf\
.Struct":case"google.protobuf.Value":case"google.protobuf.ListValue":return!0;default:return ne(e)}}var rc=new Set(["google.protobuf.DoubleValue","google.protob\
uf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue",
"google.protobuf.StringValue","google.protobuf.BytesValue"]);function Ns(e){return rc.has(e)}var sc=999,ac=998,ws=2;function V(e,t){return mt(t,e)?t:xs(e)(t)}var Is=new WeakMap;function xs(e){let t=Is.get(e);return t===void 0&&(t=ic(e),Is.set(e,t)),t}var po=0,
As=1,Ts=2,Rs=3;function ic(e){let t=e.typeName,{properties:n,prototype:o}=uc(e);return r=>{let s;o!==void 0?(s=Object.create(o),s.$typeName=t):s={$typeName:t};for(let a=0;a<
n.length;a++){let i=n[a],u=i.name,c=r?.[u];switch(i.kind){case po:c!=null?s[u]=i.convert!==void 0?i.convert(c):c:i.constant!==void 0&&(s[u]=i.constant);break;case As:
s[u]=i.convert!==void 0&&Array.isArray(c)?c.map(i.convert):c??[];break;case Ts:if(i.convert===void 0||!le(c))s[u]=c??{};else{let m={},f=Object.keys(c);for(let h=0;h<
f.length;h++)Y(m,f[h],i.convert(c[f[h]]));s[u]=m}break;case Rs:{let m=c;if(m?.case!=null){let f=i.convert.get(m.case);if(f!==void 0){s[u]={case:m.case,value:f(m.
value)};break}}s[u]={case:void 0};break}}}return s}}function uc(e){var t,n;let o=[],r={},s=lc(e);for(let a of e.members){let i=a.localName;if(a.kind=="oneof"){o.
push({name:i,kind:Rs,constant:void 0,convert:cc(a)});continue}switch(a.fieldKind){case"message":{o.push({name:i,kind:po,constant:void 0,convert:Qt(a)});break}case"\
list":{o.push({name:i,kind:As,constant:void 0,convert:a.listKind=="message"?(t=Qt(a))!==null&&t!==void 0?t:(u=>u):a.scalar==d.BYTES?gt:void 0});break}case"map":{
o.push({name:i,kind:Ts,constant:void 0,convert:a.mapKind=="message"?(n=Qt(a))!==null&&n!==void 0?n:(u=>u):a.scalar==d.BYTES?gt:void 0});break}default:{let u=mc(
a);o.push({name:i,kind:po,constant:a.presence==ws?u:void 0,convert:a.fieldKind=="scalar"&&a.scalar==d.BYTES?gt:void 0}),s&&(r[i]=u);break}}}return{properties:o,
prototype:s?r:void 0}}function cc(e){let t=new Map;for(let n of e.fields){let o;n.fieldKind=="message"?o=Qt(n):n.fieldKind=="scalar"&&n.scalar==d.BYTES&&(o=gt),
t.set(n.localName,o??(r=>r))}return t}function Qt(e){if(e.fieldKind=="message"&&!e.oneof&&ne(e.message))return e.message.fields[0].scalar==d.BYTES?gt:void 0;if(e.
message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return;let t=e.message,n;return o=>!le(o)||mt(o,t)?o:(n??(n=xs(t)),n(o))}
function gt(e){return Array.isArray(e)?new Uint8Array(e):e}function lc(e){switch(e.file.edition){case sc:return!1;case ac:return!0;default:return e.fields.some(
t=>t.presence!=ws&&t.fieldKind!="message"&&!t.oneof)}}function mc(e){let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():
t:e.fieldKind=="scalar"?$(e.scalar,e.longAsString):e.enum.values[0].number}var pc=["FieldValueInvalidError","FieldListRangeError","ForeignFieldError"],x=class extends Error{constructor(t,n,o="FieldValueInvalidError"){super(n),this.name=
o,this.field=()=>t}};function Ms(e){return e instanceof Error&&pc.includes(e.name)&&"field"in e&&typeof e.field=="function"}var fo;function fc(e){var t;fo=Object.assign(Object.assign({},e),{encodeUtf8Into:(t=e.encodeUtf8Into)!==null&&t!==void 0?t:go(e.encodeUtf8.bind(e))})}function ht(){
if(!fo){let e=globalThis;if(!e.TextEncoder||!e.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let t=new e.
TextEncoder,n=new e.TextDecoder("utf-8",{ignoreBOM:!0}),o,r={encodeUtf8(a){return t.encode(a)},decodeUtf8(a,i){return i?(o||(o=new e.TextDecoder("utf-8",{fatal:!0,
ignoreBOM:!0})),o.decode(a)):n.decode(a)},checkUtf8(a){try{return encodeURIComponent(a),!0}catch{return!1}}};t.encodeInto&&(r.encodeUtf8Into=t.encodeInto.bind(t));
let s=String.prototype.isWellFormed;s&&(r.checkUtf8=a=>s.call(a)),fc(r)}return fo}function go(e){return(t,n)=>{let o=e(t);return n.set(o),{written:o.byteLength}}}var C;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",
e[e.Bit32=5]="Bit32"})(C||(C={}));var yo=4294967295,vo=2147483647,So=-2147483648,Xe=class{constructor(t){this.stackPos=[],this.encodeUtf8Into=t?go(t):ht().encodeUtf8Into,this.buffer=Os,this.viewCache=
gc,this.pos=0}ensureCapacity(t){let n=this.pos+t;if(n>this.buffer.length){let o=this.buffer.length||dc;for(;o<n;)o*=2;let r=new Uint8Array(o);this.pos>0&&r.set(
this.buffer),this.buffer=r}}view(){let t=this.buffer,n=this.viewCache;if(n.byteLength===t.byteLength)return n;let o=new DataView(t.buffer);return this.viewCache=
o,o}finish(){let t=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],t}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(bt),this.buffer[this.
pos++]=0,this}join(){let t=this.stackPos.pop();if(t===void 0)throw new Error("invalid state, fork stack empty");let n=this.pos-t-bt,o=ho(n);return o>bt&&(this.ensureCapacity(
o-bt),this.buffer.copyWithin(t+o,t+bt,this.pos)),this.pos=t,this.uint32(n),this.pos+=n,this}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.ensureCapacity(
t.length),this.buffer.set(t,this.pos),this.pos+=t.length,this}uint32(t){if(ks(t),this.ensureCapacity(5),t<128)return this.buffer[this.pos++]=t,this;for(;t>127;)
this.buffer[this.pos++]=t&127|128,t>>>=7;return this.buffer[this.pos++]=t,this}int32(t){if(bo(t),t>=0)return this.uint32(t);this.ensureCapacity(10);for(let n=0;n<
9;n++)this.buffer[this.pos++]=t&127|128,t>>=7;return this.buffer[this.pos++]=1,this}bool(t){return this.ensureCapacity(1),this.buffer[this.pos++]=t?1:0,this}bytes(t){
return this.uint32(t.byteLength),this.raw(t)}string(t){typeof t!="string"&&(t=String(t));let n=t.length;if(n<=Ls){this.ensureCapacity(n+1);let u=this.buffer,c=this.
pos;u[c++]=n;let m=0;for(;m<n;m++){let f=t.charCodeAt(m);if(f>127)break;u[c++]=f}if(m==n)return this.pos=c,this}this.ensureCapacity(n*3+5);let o=ho(n),r=this.buffer,
s=this.pos,{written:a}=this.encodeUtf8Into(t,r.subarray(s+o)),i=ho(a);return i!=o&&r.copyWithin(s+i,s+o,s+o+a),this.uint32(a),this.pos+=a,this}float(t){return hc(
t),this.ensureCapacity(4),this.view().setFloat32(this.pos,t,!0),this.pos+=4,this}double(t){return this.ensureCapacity(8),this.view().setFloat64(this.pos,t,!0),this.
pos+=8,this}fixed32(t){return ks(t),this.ensureCapacity(4),this.view().setUint32(this.pos,t,!0),this.pos+=4,this}sfixed32(t){return bo(t),this.ensureCapacity(4),
this.view().setInt32(this.pos,t,!0),this.pos+=4,this}sint32(t){return bo(t),this.uint32((t<<1^t>>31)>>>0)}sfixed64(t){let n=w.enc(t);this.ensureCapacity(8);let o=this.
view();return o.setInt32(this.pos,n.lo,!0),o.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}fixed64(t){let n=w.uEnc(t);this.ensureCapacity(8);let o=this.view();return o.
setInt32(this.pos,n.lo,!0),o.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}int64(t){let n=w.enc(t);return this.writeVarint64(n.lo,n.hi)}sint64(t){let n=w.enc(t),
o=n.hi>>31,r=n.lo<<1^o,s=(n.hi<<1|n.lo>>>31)^o;return this.writeVarint64(r,s)}uint64(t){let n=w.uEnc(t);return this.writeVarint64(n.lo,n.hi)}writeVarint64(t,n){
this.ensureCapacity(10);let o=this.buffer,r=this.pos;for(let i=0;i<28;i=i+7){let u=t>>>i,c=!(!(u>>>7)&&n==0);if(o[r++]=(c?u|128:u)&255,!c)return this.pos=r,this}
let s=t>>>28&15|(n&7)<<4,a=n>>3!=0;if(o[r++]=(a?s|128:s)&255,!a)return this.pos=r,this;for(let i=3;i<31;i=i+7){let u=n>>>i,c=!!(u>>>7);if(o[r++]=(c?u|128:u)&255,
!c)return this.pos=r,this}return o[r++]=n>>>31&1,this.pos=r,this}},dc=128,bt=1,Os=new Uint8Array(0),gc=new DataView(Os.buffer),Ls=32;function ho(e){return e<128?
1:e<16384?2:e<2097152?3:e<268435456?4:5}var de=class{constructor(t,n=ht().decodeUtf8){this.decodeUtf8=n,this.varint64Lo=0,this.varint64Hi=0,this.varint64=is,this.
uint32=ms,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),o=this.pos-t;if(o>
5||o==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let r=n>>>3,s=n&7;if(r<=0||s>5)throw new Error("illegal tag: field no "+
r+" wire type "+s);return[r,s]}skip(t,n,o=100){let r=this.pos;switch(t){case C.Varint:for(;this.buf[this.pos++]&128;);break;case C.Bit64:this.pos+=4;case C.Bit32:
this.pos+=4;break;case C.LengthDelimited:let s=this.uint32();this.pos+=s;break;case C.StartGroup:if(o<=0)throw new Error("maximum recursion depth reached");for(;;){
let[a,i]=this.tag();if(i===C.EndGroup){if(n!==void 0&&a!==n)throw new Error("invalid end group tag");break}this.skip(i,a,o-1)}break;default:throw new Error("can\
t skip wire type "+t)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){
return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return this.varint64(),w.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.
varint64(),w.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let t=this.varint64Lo,n=this.varint64Hi,o=-(t&1);return t=(t>>>1|(n&1)<<31)^o,n=n>>>
1^o,w.dec(t,n)}bool(){let t=this.buf[this.pos];return t<128?(this.pos++,t!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.
view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return w.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){
return w.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){
let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){let n=this.uint32(),o=this.pos;this.pos+=n,this.assertBounds();
let r=this.buf;if(n<=Ls){let s=new Array(n);for(let a=0;a<n;a++){let i=r[o+a];if(i>127)return this.decodeUtf8(r.subarray(o,this.pos),t);s[a]=i}return String.fromCharCode.
apply(String,s)}return this.decodeUtf8(r.subarray(o,this.pos),t)}};function bo(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("\
invalid int32: "+typeof e);if(!Number.isInteger(e)||e>vo||e<So)throw new Error("invalid int32: "+e)}function ks(e){if(typeof e=="string")e=Number(e);else if(typeof e!=
"number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>yo||e<0)throw new Error("invalid uint32: "+e)}function hc(e){if(typeof e=="stri\
ng"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);
if(!Number.isFinite(Math.fround(e))&&Number.isFinite(e))throw new Error("invalid float32: "+e)}function qt(e,t){let n=e.fieldKind=="list"?pt(t,e):e.fieldKind=="map"?ft(t,e):_o(e,t);if(n===!0)return;let o;switch(e.fieldKind){case"list":o=`expected ${Gs(e)}\
, got ${D(t)}`;break;case"map":o=`expected ${Us(e)}, got ${D(t)}`;break;default:o=ae(e,t,n)}return new x(e,o)}function Eo(e,t,n){let o=_o(e,n);if(o!==!0)return new x(
e,`list item #${t+1}: ${ae(e,n,o)}`)}function Cs(e,t,n){let o=ve(e.mapKey)(t);if(o!==!0)return new x(e,`invalid map key: ${ae({scalar:e.mapKey},t,o)}`);let r=_o(
e,n);if(r!==!0)return new x(e,`map entry ${D(t)}: ${ae(e,n,r)}`)}function _o(e,t){return e.scalar!==void 0?ve(e.scalar)(t):e.enum!==void 0?e.enum.open?ve(d.INT32)(
t):e.enum.values.some(n=>n.number===t):dt(t,e.message)}function ve(e){switch(e){case d.DOUBLE:return t=>typeof t=="number";case d.FLOAT:return t=>typeof t!="num\
ber"?!1:!Number.isFinite(Math.fround(t))&&Number.isFinite(t)?`${t.toFixed()} out of range`:!0;case d.INT32:case d.SFIXED32:case d.SINT32:return t=>typeof t!="nu\
mber"||!Number.isInteger(t)?!1:t>vo||t<So?`${t.toFixed()} out of range`:!0;case d.FIXED32:case d.UINT32:return t=>typeof t!="number"||!Number.isInteger(t)?!1:t>
yo||t<0?`${t.toFixed()} out of range`:!0;case d.BOOL:return t=>typeof t=="boolean";case d.STRING:return t=>typeof t!="string"?!1:ht().checkUtf8(t)||"invalid UTF\
8";case d.BYTES:return t=>t instanceof Uint8Array;case d.INT64:case d.SFIXED64:case d.SINT64:return t=>{if(typeof t=="bigint"||typeof t=="number"||typeof t=="st\
ring"&&t.length>0)try{return w.parse(t),!0}catch{return`${t} out of range`}return!1};case d.FIXED64:case d.UINT64:return t=>{if(typeof t=="bigint"||typeof t=="n\
umber"||typeof t=="string"&&t.length>0)try{return w.uParse(t),!0}catch{return`${t} out of range`}return!1}}}function ae(e,t,n){return n=typeof n=="string"?`: ${n}`:
`, got ${D(t)}`,e.scalar!==void 0?`expected ${bc(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${Vs(e.message)}`+n}function D(e){switch(typeof e){case"\
object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:pt(e)?Gs(e.field()):ft(e)?Us(e.field()):dt(
e)?Vs(e.desc):mt(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"\
number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function Vs(e){return`ReflectMessage (${e.typeName})`}function Gs(e){switch(e.
listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${d[e.
scalar]})`}}function Us(e){switch(e.mapKind){case"message":return`ReflectMap (${d[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${d[e.mapKey]}\
, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${d[e.mapKey]}, ${d[e.scalar]})`}}function bc(e){switch(e){case d.STRING:return"string";case d.BOOL:return"\
boolean";case d.INT64:case d.SINT64:case d.SFIXED64:return"bigint (int64)";case d.UINT64:case d.FIXED64:return"bigint (uint64)";case d.BYTES:return"Uint8Array";case d.
DOUBLE:return"number (float64)";case d.FLOAT:return"number (float32)";case d.FIXED32:case d.UINT32:return"number (uint32)";case d.INT32:case d.SFIXED32:case d.SINT32:
return"number (int32)"}}var yc=0;function q(e){if(vc(e))return{toMessage:n=>en(n),toLocal:n=>tn(n)};if(e.fieldKind=="message"&&!e.oneof&&ne(e.message)){let n=e.message,o=n.fields[0].localName;
return{toMessage:r=>{let s=V(n);return r!==void 0&&(s[o]=r),s},toLocal:r=>r[o]}}let t=e.message;return{toMessage:n=>n===void 0?V(t):n,toLocal:n=>n}}function vc(e){
return e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"}function en(e){let t={$typeName:"google.protobuf.Struct",fields:{}};
if(le(e))for(let n of Object.keys(e))Y(t.fields,n,Bs(e[n]));return t}function tn(e){let t={};for(let n of Object.keys(e.fields))Y(t,n,Fs(e.fields[n]));return t}
function Fs(e){switch(e.kind.case){case"structValue":return tn(e.kind.value);case"listValue":return e.kind.value.values.map(Fs);case"nullValue":case void 0:return null;default:
return e.kind.value}}function Bs(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};
break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullVa\
lue",value:yc};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let o of e)n.values.push(Bs(o));t.kind=
{case:"listValue",value:n}}else t.kind={case:"structValue",value:en(e)};break}return t}function Xs(e,t,n=!0){return new on(e,t,n)}var Ds=new WeakMap,on=class{get sortedFields(){let t=Ds.get(this.desc);if(t)return t;let n=this.desc.fields.concat().
sort((o,r)=>o.number-r.number);return Ds.set(this.desc,n),n}constructor(t,n,o=!0){this.lists=new Map,this.maps=new Map,this.check=o,this.desc=t,this.message=this[Z]=
n??V(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.
map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return yt(this.message,t),hs(this.message,t)}isSet(t){return yt(this.message,t),bs(this.message,
t)}clear(t){yt(this.message,t),Es(this.message,t)}get(t){yt(this.message,t);let n=ys(this.message,t);switch(t.fieldKind){case"list":let o=this.lists.get(t);return(!o||
o[Z]!==n)&&this.lists.set(t,o=new wo(t,n,this.check)),o;case"map":let r=this.maps.get(t);return(!r||r[Z]!==n)&&this.maps.set(t,r=new xo(t,n,this.check)),r;case"\
message":return To(t,n,this.check);case"scalar":return n===void 0?$(t.scalar,!1):Ro(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(yt(this.message,
t),this.check){let r=qt(t,n);if(r)throw r}let o;t.fieldKind=="message"?o=Ao(t,n):ft(n)||pt(n)?o=n[Z]:o=Mo(t,n),vs(this.message,t,o)}getUnknown(){return this.message.
$unknown}setUnknown(t){this.message.$unknown=t}};function yt(e,t){if(t.parent.typeName!==e.$typeName)throw new x(t,`cannot use ${t.toString()} with message ${e.
$typeName}`,"ForeignFieldError")}var wo=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,o){this._field=t,this._arr=this[Z]=n,this.check=o}get(t){let n=this._arr[t];
return n===void 0?void 0:No(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new x(this._field,`list item #${t+1}: out of range`);if(this.check){
let o=Eo(this._field,t,n);if(o)throw o}this._arr[t]=Ps(this._field,n)}add(t){if(this.check){let n=Eo(this._field,this._arr.length,t);if(n)throw n}this._arr.push(
Ps(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this.
_arr)yield No(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,No(this._field,this._arr[t],this.check)]}};var xo=class{constructor(t,n,o=!0){this.obj=this[Z]=n??{},this.check=o,this._field=t}field(){return this._field}set(t,n){if(this.check){let o=Cs(this._field,t,n);
if(o)throw o}return Y(this.obj,nn(t),Sc(this._field,n)),this}delete(t){let n=nn(t),o=Object.prototype.hasOwnProperty.call(this.obj,n);return o&&delete this.obj[n],
o}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=Ss(this.obj,nn(t));return n!==void 0&&(n=Io(this._field,n,this.check)),n}has(t){return Object.
prototype.hasOwnProperty.call(this.obj,nn(t))}*keys(){for(let t of Object.keys(this.obj))yield Zs(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.
obj))yield[Zs(t[0],this._field.mapKey),Io(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){
for(let t of Object.values(this.obj))yield Io(this._field,t,this.check)}forEach(t,n){for(let o of this.entries())t.call(n,o[1],o[0],this)}};function Ao(e,t){return dt(
t)?_s(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?tn(t.message):
t.message:t}function To(e,t,n){return t!==void 0&&(ne(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:Ro(e.message.fields[0],
t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&le(t)&&(t=en(t))),new on(e.message,t,n)}function Ps(e,t){return e.
listKind=="message"?Ao(e,t):Mo(e,t)}function No(e,t,n){return e.listKind=="message"?To(e,t,n):Ro(e,t)}function Sc(e,t){return e.mapKind=="message"?Ao(e,t):Mo(e,
t)}function Io(e,t,n){return e.mapKind=="message"?To(e,t,n):t}function nn(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function Zs(e,t){switch(t){case d.
STRING:return e;case d.INT32:case d.FIXED32:case d.UINT32:case d.SFIXED32:case d.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case d.BOOL:
switch(e){case"true":return!0;case"false":return!1}break;case d.UINT64:case d.FIXED64:try{return w.uParse(e)}catch{}break;default:try{return w.parse(e)}catch{}break}
return e}function Ro(e,t){switch(e.scalar){case d.INT64:case d.SFIXED64:case d.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=w.parse(t));break;case d.
FIXED64:case d.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=w.uParse(t));break}return t}function Mo(e,t){switch(e.scalar){case d.INT64:case d.
SFIXED64:case d.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=w.parse(t));break;case d.FIXED64:case d.UINT64:
"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=w.uParse(t));break}return t}var Ws=Uint8Array.prototype.setFromBase64;function Ye(e){let t=e.length,n=t-(t+3>>2);(t&3)==0&&e[t-1]=="="&&(n-=e[t-2]=="="?2:1);let o=new Uint8Array(n),r=-1;if(Ws)
try{let s=Ws.call(o,e);s.read==t&&(r=s.written)}catch{}return r<0&&(r=Ec(o,e)),r==n?o:o.subarray(0,r)}function Ec(e,t){let n=Nc(),o=0,r=0,s,a=0;for(let i=0;i<t.
length;i++){if(s=n[t.charCodeAt(i)],s===void 0)switch(t[i]){case"=":r=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(r){case 0:a=s,r=1;break;case 1:e[o++]=a<<2|(s&48)>>4,a=s,r=2;break;case 2:
e[o++]=(a&15)<<4|(s&60)>>2,a=s,r=3;break;case 3:e[o++]=(a&3)<<6|s,r=0;break}}if(r==1)throw Error("invalid base64 string");return o}var Ys=Uint8Array.prototype.toBase64,
_c={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function vt(e,t="std"){if(Ys)return Ys.
call(e,_c[t]);let n=$s(t),o=t=="std",r="",s=0,a,i=0;for(let u=0;u<e.length;u++)switch(a=e[u],s){case 0:r+=n[a>>2],i=(a&3)<<4,s=1;break;case 1:r+=n[i|a>>4],i=(a&
15)<<2,s=2;break;case 2:r+=n[i|a>>6],r+=n[a&63],s=0;break}return s&&(r+=n[i],o&&(r+="=",s==1&&(r+="="))),r}var rn,Ks,We;function $s(e){return rn||(rn="ABCDEFGHI\
JKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Ks=rn.slice(0,-2).concat("-","_")),e=="url"?Ks:rn}function Nc(){if(!We){We=[];let e=$s("std");
for(let t=0;t<e.length;t++)We[e[t].charCodeAt(0)]=t;We[45]=e.indexOf("+"),We[95]=e.indexOf("/")}return We}function Se(e){let t=!1,n=[];for(let o=0;o<e.length;o++){let r=e.charAt(o);switch(r){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"\
7":case"8":case"9":n.push(r),t=!1;break;default:t&&(t=!1,r=r.toUpperCase()),n.push(r);break}}return n.join("")}function sn(e){return e.replace(/[A-Z]/g,t=>"_"+t.
toLowerCase())}var Ic=new Set(["constructor","toString","toJSON","valueOf"]);function Ke(e){return Ic.has(e)?e+"$":e}function St(e){for(let t of e.field)Le(t,"jsonName")||(t.jsonName=Se(t.name));e.nestedType.forEach(St)}function zs(e,t){let n=e.values.find(o=>o.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function Js(e,t){switch(e){case d.
STRING:return t;case d.BYTES:{let n=wc(t);if(n===!1)throw new Error(`cannot parse ${d[e]} default value: ${t}`);return n}case d.INT64:case d.SFIXED64:case d.SINT64:
return w.parse(t);case d.UINT64:case d.FIXED64:return w.uParse(t);case d.DOUBLE:case d.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.
NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case d.BOOL:return t==="true";case d.INT32:case d.UINT32:case d.SINT32:case d.FIXED32:case d.
SFIXED32:return parseInt(t,10)}}function wc(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),
!0)},take(o){if(this.tail.length>=o){let r=this.tail.substring(0,o);return this.tail=this.tail.substring(o),r}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.
next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"\
t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(
o+r,8);if(Number.isNaN(s))return!1;t.push(s);break}case"x":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;t.push(s);
break}case"u":{let o=n.c,r=n.take(4);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(
0,s,!0),t.push(a[0],a[1],a[2],a[3]);break}case"U":{let o=n.c,r=n.take(8);if(r===!1)return!1;let s=w.uEnc(o+r),a=new Uint8Array(8),i=new DataView(a.buffer);i.setInt32(
0,s.lo,!0),i.setInt32(4,s.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*an(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*an(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.
nestedMessages)yield t,yield*an(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function un(e,t){return xc([e,t])}function xc(e,t){let n=Ac();if(!e.length)return n;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){
for(let o of e[0].file)t?.(o),qs(o,n);return n}if("$typeName"in e[0]){let a=function(i){let u=[];for(let c of i.dependency){if(n.getFile(c)!=null||s.has(c))continue;
let m=r(c);if(!m)throw new Error(`Unable to resolve ${c}, imported by ${i.name}`);"kind"in m?n.addFile(m,!1,!0):(s.add(m.name),u.push(m))}return u.concat(...u.map(
a))},o=e[0],r=e[1],s=new Set;for(let i of[o,...a(o)].reverse())t?.(i),qs(i,n)}else for(let o of e)for(let r of o.files)n.addFile(r);return n}function Ac(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},
addFile(o,r,s){if(n.set(o.proto.name,o),!r)for(let a of an(o))this.add(a);if(s)for(let a of o.dependencies)this.addFile(a,r,s)},add(o){if(o.kind=="extension"){let r=t.
get(o.extendee.typeName);r||t.set(o.extendee.typeName,r=new Map),r.set(o.number,o)}e.set(o.typeName,o)},get(o){return e.get(o)},getFile(o){return n.get(o)},getMessage(o){
let r=e.get(o);return r?.kind=="message"?r:void 0},getEnum(o){let r=e.get(o);return r?.kind=="enum"?r:void 0},getExtension(o){let r=e.get(o);return r?.kind=="ex\
tension"?r:void 0},getExtensionFor(o,r){var s;return(s=t.get(o.typeName))===null||s===void 0?void 0:s.get(r)},getService(o){let r=e.get(o);return r?.kind=="serv\
ice"?r:void 0}}}var Tc=998,Rc=999,Mc=9999,kc=9,_t=10,Et=11,Oc=12,Hs=14,Vo=3,Lc=2,js=1,Cc=0,ko=1,Qs=2,Vc=3,Gc=1,Uc=2,Fc=1,Bc=2;var Dc=1002,ta={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,
enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,
enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,
enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,
enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,
enforceProtoLimits:2}};function qs(e,t){var n,o;let r={kind:"file",proto:e,deprecated:(o=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&o!==void 0?
o:!1,edition:Wc(e),name:e.name.replace(/\.proto$/,""),dependencies:Yc(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},s=new Map,
a={get(i){return s.get(i)},add(i){var u;me(((u=i.proto.options)===null||u===void 0?void 0:u.mapEntry)===!0),s.set(i.typeName,i)}};for(let i of e.enumType)na(i,r,
void 0,t);for(let i of e.messageType)oa(i,r,void 0,t,a);for(let i of e.service)Pc(i,r,t);Oo(r,t);for(let i of s.values())Lo(i,t,a);for(let i of r.messages)Lo(i,
t,a),Oo(i,t);t.addFile(r,!0)}function Oo(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let o=Co(n,e,t);e.extensions.push(o),t.add(o)}break;case"\
message":for(let n of e.proto.extension){let o=Co(n,e,t);e.nestedExtensions.push(o),t.add(o)}for(let n of e.nestedMessages)Oo(n,t);break}}function Lo(e,t,n){let o=e.
proto.oneofDecl.map(s=>Xc(s,e)),r=new Set;for(let s of e.proto.field){let a=Jc(s,o),i=Co(s,e,t,a,n);e.fields.push(i),e.field[i.localName]=i,a===void 0?e.members.
push(i):(a.fields.push(i),r.has(a)||(r.add(a),e.members.push(a)))}for(let s of o.filter(a=>r.has(a)))e.oneofs.push(s);for(let s of e.nestedMessages)Lo(s,t,n)}function na(e,t,n,o){
var r,s,a,i,u,c,m,f,h;let p=Kc(e.name,e.value),g={kind:"enum",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,
file:t,parent:n,open:!0,name:e.name,typeName:cn(e,n,t),value:{},values:[],sharedPrefix:p,toString(){return`enum ${this.typeName}`}};g.open=qc(g),o.add(g);for(let y of e.
value){let b=y.name,v={kind:"enum_value",proto:y,deprecated:(i=(a=y.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,parent:g,name:b,localName:Ke(
p==null?b:b.substring(p.length)),number:y.number,jsonName:(u=$c(y))!==null&&u!==void 0?u:b,toString(){return`enum value ${g.typeName}.${b}`}};g.values.push(v),(c=
(f=g.value)[h=y.number])!==null&&c!==void 0||(f[h]=v)}((m=n?.nestedEnums)!==null&&m!==void 0?m:t.enums).push(g)}function oa(e,t,n,o,r){var s,a,i,u;let c={kind:"\
message",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,file:t,parent:n,name:e.name,typeName:cn(e,n,t),fields:[],
field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?
void 0:i.mapEntry)===!0?r.add(c):(((u=n?.nestedMessages)!==null&&u!==void 0?u:t.messages).push(c),o.add(c));for(let m of e.enumType)na(m,t,c,o);for(let m of e.nestedType)
oa(m,t,c,o,r)}function Pc(e,t,n){var o,r;let s={kind:"service",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:
!1,file:t,name:e.name,typeName:cn(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(s),n.add(s);for(let a of e.method){
let i=Zc(a,s,n);s.methods.push(i),s.method[i.localName]=i}}function Zc(e,t,n){var o,r,s,a;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?
i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let u=n.getMessage(Ee(e.inputType)),c=n.getMessage(Ee(e.outputType));me(u,`invalid MethodD\
escriptorProto: input_type ${e.inputType} not found`),me(c,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let m=e.name;return{kind:"rpc",
proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,parent:t,name:m,localName:Ke(m.length?Ke(m[0].toLowerCase()+
m.substring(1)):m),methodKind:i,input:u,output:c,idempotency:(a=(s=e.options)===null||s===void 0?void 0:s.idempotencyLevel)!==null&&a!==void 0?a:Cc,toString(){return`\
rpc ${t.typeName}.${m}`}}}function Xc(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Ke(Se(e.name)),toString(){return`o\
neof ${t.typeName}.${this.name}`}}}function Co(e,t,n,o,r){var s,a,i;let u=r===void 0,c={kind:"field",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:
s.deprecated)!==null&&a!==void 0?a:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Hc(e,o,u,t),utf8Validation:el(e,t),listKind:void 0,
mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},m;if(u){let g=t.kind=="file"?t:t.file,y=t.kind=="fil\
e"?void 0:t,b=cn(e,y,g);c.kind="extension",c.file=g,c.parent=y,c.oneof=void 0,c.typeName=b,c.jsonName=`[${b}]`,m=()=>`extension ${b}`;let v=n.getMessage(Ee(e.extendee));
me(v,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),c.extendee=v}else{let g=t;me(g.kind=="message"),c.parent=g,c.oneof=o,c.localName=o?Se(e.name):
Ke(Se(e.name)),c.jsonName=e.jsonName,m=()=>`field ${g.typeName}.${e.name}`}Object.defineProperty(c,"toString",{value:m,writable:!0,enumerable:!0,configurable:!0});
let f=e.label,h=e.type,p=(i=e.options)===null||i===void 0?void 0:i.jstype;if(f===Vo){let g=h==Et?r?.get(Ee(e.typeName)):void 0;if(g){c.fieldKind="map";let{key:y,
value:b}=Qc(g);return c.mapKey=y.scalar,c.mapKind=b.fieldKind,c.message=b.message,c.delimitedEncoding=!1,c.enum=b.enum,c.scalar=b.scalar,c}switch(c.fieldKind="l\
ist",h){case Et:case _t:c.listKind="message",c.message=n.getMessage(Ee(e.typeName)),me(c.message),c.delimitedEncoding=ea(e,t);break;case Hs:c.listKind="enum",c.
enum=n.getEnum(Ee(e.typeName)),me(c.enum);break;default:c.listKind="scalar",c.scalar=h,c.longAsString=p==js;break}return c.packed=jc(e,t),c}switch(h){case Et:case _t:
c.fieldKind="message",c.message=n.getMessage(Ee(e.typeName)),me(c.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),c.delimitedEncoding=
ea(e,t),c.getDefaultValue=()=>{};break;case Hs:{let g=n.getEnum(Ee(e.typeName));me(g!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),
c.fieldKind="enum",c.enum=n.getEnum(Ee(e.typeName)),c.getDefaultValue=()=>Le(e,"defaultValue")?zs(g,e.defaultValue):void 0;break}default:{c.fieldKind="scalar",c.
scalar=h,c.longAsString=p==js,c.getDefaultValue=()=>Le(e,"defaultValue")?Js(h,e.defaultValue):void 0;break}}return c}function Wc(e){switch(e.syntax){case"":case"\
proto2":return Tc;case"proto3":return Rc;case"editions":if(e.edition===Mc)return Dc;if(e.edition in ta)return e.edition;throw new Error(`${e.name}: unsupported \
edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function Yc(e,t){return e.dependency.map(n=>{let o=t.getFile(n);if(!o)throw new Error(
`Cannot find ${n}, imported by ${e.name}`);return o})}function Kc(e,t){let n=zc(e)+"_";for(let o of t){if(!o.name.toLowerCase().startsWith(n))return;let r=o.name.
substring(n.length);if(r.length==0||/^\d/.test(r))return}return n}function $c(e){var t,n;let s;for(let a of(n=(t=e.options)===null||t===void 0?void 0:t.$unknown)!==
null&&n!==void 0?n:[]){if(a.no!==998||a.wireType!==C.LengthDelimited)continue;let i=new de(new de(a.data).bytes());for(;i.pos<i.len;){let[u,c]=i.tag();u===1&&c===
C.LengthDelimited?s=i.string():i.skip(c,u)}}return s}function zc(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function cn(e,t,n){
let o;return t?o=`${t.typeName}.${e.name}`:n.proto.package.length>0?o=`${n.proto.package}.${e.name}`:o=`${e.name}`,o}function Ee(e){return e.startsWith(".")?e.substring(
1):e}function Jc(e,t){if(!Le(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return me(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} fo\
r field #${e.number} not found`),n}function Hc(e,t,n,o){if(e.label==Lc)return Vc;if(e.label==Vo)return Qs;if(t||e.proto3Optional||n)return ko;let r=Ce("fieldPre\
sence",{proto:e,parent:o});return r==Qs&&(e.type==Et||e.type==_t)?ko:r}function jc(e,t){if(e.label!=Vo)return!1;switch(e.type){case kc:case Oc:case _t:case Et:return!1}
let n=e.options;return n&&Le(n,"packed")?n.packed:Gc==Ce("repeatedFieldEncoding",{proto:e,parent:t})}function Qc(e){let t=e.fields.find(o=>o.number===1),n=e.fields.
find(o=>o.number===2);return me(t&&t.fieldKind=="scalar"&&t.scalar!=d.BYTES&&t.scalar!=d.FLOAT&&t.scalar!=d.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),
{key:t,value:n}}function qc(e){var t;return Fc==Ce("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function ea(e,t){return e.type==_t?
!0:Uc==Ce("messageEncoding",{proto:e,parent:t})}function el(e,t){return Bc==Ce("utf8Validation",{proto:e,parent:t})}function Ce(e,t){var n,o;let r=(n=t.proto.options)===
null||n===void 0?void 0:n.features;if(r){let s=r[e];if(s!=0)return s}if("kind"in t){if(t.kind=="message")return Ce(e,(o=t.parent)!==null&&o!==void 0?o:t.file);let s=ta[t.
edition];if(!s)throw new Error(`feature default for edition ${t.edition} not found`);return s[e]}return Ce(e,t.parent)}function me(e,t){if(!e)throw new Error(t)}function ra(e){let t=tl(e);return t.messageType.forEach(St),un(t,()=>{}).getFile(t.name)}function tl(e){return Object.assign(Object.create({syntax:"",edition:0}),
Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],
extension:[]},e),{messageType:e.messageType.map(sa),enumType:e.enumType.map(aa)}))}function sa(e){var t,n,o,r,s,a,i,u;return Object.assign(Object.create({visibility:0}),
{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(nl))!==null&&n!==void 0?n:[],extension:[],nestedType:(r=
(o=e.nestedType)===null||o===void 0?void 0:o.map(sa))!==null&&r!==void 0?r:[],enumType:(a=(s=e.enumType)===null||s===void 0?void 0:s.map(aa))!==null&&a!==void 0?
a:[],extensionRange:(u=(i=e.extensionRange)===null||i===void 0?void 0:i.map(m=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},m)))!==
null&&u!==void 0?u:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function nl(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",
oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?ol(e.options):
void 0}))}function ol(e){var t,n,o;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,
retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(o=(n=e.editionDefaults)===
null||n===void 0?void 0:n.map(s=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},s)))!==null&&o!==void 0?o:[],uninterpretedOption:[]}))}
function aa(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],
value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function oe(e,t,...n){return n.reduce((o,r)=>o.nestedMessages[r],e.messages[t])}var rl=ra({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,
typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,
label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_de\
pendency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf\
.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:"\
.google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,
type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"sy\
ntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,
type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".g\
oogle.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,
label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRa\
nge"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.p\
rotobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,
type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"sta\
rt",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},
{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninter\
preted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protob\
uf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verificat\
ion",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[
{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reser\
ved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVER\
IFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"\
number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,
typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",
number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:"\
.google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",
number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},
{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYP\
E_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_S\
INT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDesc\
riptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescri\
ptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"opti\
ons",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptor\
Proto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],
nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[
{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptio\
ns"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDesc\
riptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,
type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".goo\
gle.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"\
false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_fi\
les",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"ja\
va_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.Optimi\
zeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"jav\
a_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",
number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,
type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},
{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"f\
eatures",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.Un\
interpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"\
no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",
number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,
typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",
defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"\
JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",
number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,
type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,
type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOp\
tions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:"\
.google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[
{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"Feat\
ureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,
typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.pro\
tobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_P\
IECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"\
RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",
number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},
{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TAR\
GET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,
typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,
defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,
typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[
{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",
number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,
type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.Unin\
terpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:"\
.google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:"\
.google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,
type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"\
IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,
typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},
{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,
label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},
{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregat\
e_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},
{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],
editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:"\
.google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repe\
ated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{
value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validat\
ion",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,
typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_\
format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFF\
ORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",
options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},
{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,
targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limi\
ts",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[
{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbol\
Visibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},
{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPL\
ICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",
number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"\
CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},
{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"\
MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},
{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",
number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"\
FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edi\
tion",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[
{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,
label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInf\
o",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,
type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_\
comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedC\
odeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"\
path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,
label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"\
NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},
{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},
{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},
{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[
{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var Aa=oe(rl,1);var ia;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(ia||(ia={}));var ua;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=
7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]=
"ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(ua||(ua={}));var ca;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(ca||(ca={}));var la;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(la||(la={}));var ma;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(ma||(ma={}));var pa;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(pa||(pa={}));var fa;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(fa||(fa=
{}));var da;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_\
EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.
TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=
9]="TARGET_TYPE_METHOD"})(da||(da={}));var ln;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(ln||(ln={}));var ga;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_\
TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(ga||(ga={}));var ha;(function(e){e[e.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",e[e.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",e[e.PROTO_LIMITS2026=2]="PRO\
TO_LIMITS2026"})(ha||(ha={}));var ba;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_\
REQUIRED"})(ba||(ba={}));var ya;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(ya||(ya={}));var va;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(va||(va={}));var Sa;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(Sa||(Sa={}));var Ea;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(Ea||(Ea={}));var _a;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(_a||(_a={}));var Na;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY",e[e.STYLE2026=
3]="STYLE2026"})(Na||(Na={}));var Ia;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(Ia||(Ia={}));var wa;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=
999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_2026=1002]="EDITION_2026",e[e.EDITION_UNSTABLE=9999]=
"EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION\
_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]=
"EDITION_MAX"})(wa||(wa={}));var xa;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(xa||(xa=
{}));function Go(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function _e(e,t,n){let o=V(e);return Uo(e).read(o,new de(
t),Go(n),t.byteLength),o}var Ta=new WeakMap;function Uo(e){let t=Ta.get(e);return t===void 0&&(t=sl(e)),t}function sl(e){let t=String(e),n=new Map,o={read:al(t,n),readGroup:il(t,n)};Ta.
set(e,o);for(let r of e.fields)n.set(r.number,Ma(r));return o}function al(e,t){return(n,o,r,s)=>{var a;if(++r.depth>r.recursionLimit)throw new Error(`cannot dec\
ode ${e} from binary: maximum recursion depth of ${r.recursionLimit} reached`);let i=o.pos+s,u=(a=n.$unknown)!==null&&a!==void 0?a:[];for(;o.pos<i;){let[c,m]=o.
tag(),f=t.get(c);if(f===void 0){let h=o.skip(m,c,r.recursionLimit-r.depth);r.readUnknownFields&&u.push({no:c,wireType:m,data:h});continue}f(n,o,r,m)}u.length>0&&
(n.$unknown=u),r.depth--}}function il(e,t){return(n,o,r,s)=>{var a;if(++r.depth>r.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recurs\
ion depth of ${r.recursionLimit} reached`);let i,u,c=(a=n.$unknown)!==null&&a!==void 0?a:[];for(;o.pos<o.len&&([i,u]=o.tag(),u!=C.EndGroup);){let m=t.get(i);if(m===
void 0){let f=o.skip(u,i,r.recursionLimit-r.depth);r.readUnknownFields&&c.push({no:i,wireType:u,data:f});continue}m(n,o,r,u)}if(u!=C.EndGroup||i!==s)throw new Error(
"invalid end group tag");c.length>0&&(n.$unknown=c),r.depth--}}function Ra(e,t,n,o,r){Ma(n)(e[Z],t,r,o)}function Ma(e){switch(e.fieldKind){case"scalar":return ul(
e);case"enum":return cl(e);case"message":return ll(e);case"list":return ml(e);case"map":return pl(e)}}function ul(e){let t=mn(e.scalar,e.utf8Validation,e.longAsString),
n=e.localName;if(e.oneof){let o=e.oneof.localName;return(r,s)=>{r[o]={case:n,value:t(s)}}}return(o,r)=>{o[n]=t(r)}}function cl(e){var t;let n=e.localName,o=(t=e.
oneof)===null||t===void 0?void 0:t.localName;if(e.enum.open)return o!==void 0?(a,i)=>{a[o]={case:n,value:i.int32()}}:(a,i)=>{a[n]=i.int32()};let r=e.enum.values,
s=e.number;return(a,i,u,c)=>{var m;let f=i.int32();if(r.some(h=>h.number===f))o!==void 0?a[o]={case:n,value:f}:a[n]=f;else if(u.readUnknownFields){let h=[];ls(f,
h);let p=(m=a.$unknown)!==null&&m!==void 0?m:[];p.push({no:s,wireType:c,data:new Uint8Array(h)}),a.$unknown=p}}}function ll(e){let t=e.localName,{toMessage:n,toLocal:o}=q(
e),r=ka(e);if(e.oneof){let s=e.oneof.localName;return(a,i,u)=>{let c=a[s],m=n(c.case===t?c.value:void 0);r(m,i,u),a[s]={case:t,value:o(m)}}}return(s,a,i)=>{let u=n(
s[t]);r(u,a,i),s[t]=o(u)}}function ka(e){let t=Uo(e.message);if(e.delimitedEncoding){let n=e.number;return(o,r,s)=>t.readGroup(o,r,s,n)}return(n,o,r)=>t.read(n,
o,r,o.uint32())}function ml(e){let t=e.localName;if(e.listKind=="message"){let{toMessage:a,toLocal:i}=q(e),u=ka(e);return(c,m,f)=>{let h=a(void 0);u(h,m,f),c[t].
push(i(h))}}let n=e.listKind=="enum"?d.INT32:e.scalar,o=e.listKind=="scalar"?e.longAsString:!1,r=mn(n,e.utf8Validation,o),s=n!=d.STRING&&n!=d.BYTES;return(a,i,u,c)=>{
let m=a[t];if(c==C.LengthDelimited&&s){let f=i.uint32()+i.pos;for(;i.pos<f;)m.push(r(i))}else m.push(r(i))}}function pl(e){let t=e.localName,n=mn(e.mapKey,e.utf8Validation,
!1),o=$(e.mapKey,!1),r,s;switch(e.mapKind){case"scalar":{let a=e.scalar,i=mn(a,e.utf8Validation,!1);if(r=u=>i(u),a==d.BYTES)s=()=>new Uint8Array(0);else{let u=$(
a,!1);s=()=>u}break}case"enum":{let a=e.enum.values[0].number;r=i=>i.int32(),s=()=>a;break}case"message":{let{toMessage:a,toLocal:i}=q(e),u=Uo(e.message).read;r=
(c,m,f)=>{let h=a(f);return u(h,c,m,c.uint32()),i(h)},s=()=>i(a(void 0));break}}return(a,i,u)=>{let c=a[t],m,f,h=i.uint32(),p=i.pos+h;for(;i.pos<p;){let[g,y]=i.
tag();switch(g){case 1:m=n(i);break;case 2:f=r(i,u,f);break;default:i.skip(y,g,u.recursionLimit-u.depth)}}m===void 0&&(m=o),f===void 0&&(f=s()),Y(c,m,f)}}function mn(e,t,n){
switch(e){case d.STRING:return o=>o.string(t);case d.BOOL:return o=>o.bool();case d.DOUBLE:return o=>o.double();case d.FLOAT:return o=>o.float();case d.INT32:return o=>o.
int32();case d.INT64:return n?o=>String(o.int64()):o=>o.int64();case d.UINT64:return n?o=>String(o.uint64()):o=>o.uint64();case d.FIXED64:return n?o=>String(o.fixed64()):
o=>o.fixed64();case d.BYTES:return o=>o.bytes();case d.FIXED32:return o=>o.fixed32();case d.SFIXED32:return o=>o.sfixed32();case d.SFIXED64:return n?o=>String(o.
sfixed64()):o=>o.sfixed64();case d.SINT64:return n?o=>String(o.sint64()):o=>o.sint64();case d.UINT32:return o=>o.uint32();case d.SINT32:return o=>o.sint32()}}function ie(e,t){var n;let o=_e(Aa,Ye(e));return o.messageType.forEach(St),o.dependency=(n=t?.map(s=>s.proto.name))!==null&&n!==void 0?n:[],un(o,s=>t?.find(a=>a.
proto.name===s)).getFile(o.name)}var fl=ie("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFue\
VByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Oa=oe(fl,0);var dl=2,gl=3,La={writeUnknownFields:!0};function hl(e){return e?Object.assign(Object.assign({},La),e):La}function Nt(e,t,n){let o=new Xe;return Fo(e)(o,hl(n),t),
o.finish()}var Ca=new WeakMap;function Fo(e){let t=Ca.get(e);return t===void 0&&(t=bl(e)),t}function bl(e){let t=e.typeName,n=e.fields.concat().sort((a,i)=>a.number-
i.number),o=n[0],r=[],s=(a,i,u)=>{if(u.$typeName!==t&&o!==void 0)throw new x(o,`cannot use ${o} with message ${u.$typeName}`,"ForeignFieldError");for(let m=0;m<
r.length;m++)r[m](a,i,u);let c=u.$unknown;if(c!==void 0&&i.writeUnknownFields)for(let m=0;m<c.length;m++){let{no:f,wireType:h,data:p}=c[m];a.tag(f,h).raw(p)}};Ca.
set(e,s);for(let a of n)r.push(Va(a));return s}function Va(e){switch(e.fieldKind){case"message":case"scalar":case"enum":return yl(e);case"list":return Sl(e);case"\
map":return El(e)}}function yl(e){let t=vl(e),n=e.localName;if(e.oneof){let o=e.oneof.localName;return(r,s,a)=>{let i=a[o];i.case===n&&t(r,s,i.value)}}if(e.presence!=
dl){let o=e.presence==gl?`cannot encode ${e} to binary: required field not set`:void 0;return(r,s,a)=>{let i=a[n];if(i!==void 0&&Object.prototype.hasOwnProperty.
call(a,n))t(r,s,i);else if(o!==void 0)throw new Error(o)}}if(e.fieldKind=="enum"){let o=e.enum.values[0].number;return(r,s,a)=>{let i=a[n];i!==o&&t(r,s,i)}}switch(e.
scalar){case d.BOOL:return(o,r,s)=>{let a=s[n];a!==!1&&t(o,r,a)};case d.STRING:return(o,r,s)=>{let a=s[n];a!==""&&t(o,r,a)};case d.BYTES:return(o,r,s)=>{let a=s[n];
(!(a instanceof Uint8Array)||a.byteLength>0)&&t(o,r,a)};case d.DOUBLE:case d.FLOAT:return(o,r,s)=>{let a=s[n];Object.is(a,0)||t(o,r,a)};default:return(o,r,s)=>{
let a=s[n];a!=0&&t(o,r,a)}}}function vl(e){switch(e.fieldKind){case"message":{let{toMessage:t}=q(e),n=Ua(e);return(o,r,s)=>{n(o,r,t(s))}}case"scalar":case"enum":{
let t=e.fieldKind=="enum"?d.INT32:e.scalar,n=e.number,o=fn(t),r=pn(t,e.parent.typeName,e.name);return(s,a,i)=>{s.tag(n,o),r(s,i)}}}}function Sl(e){let t=e.localName,
n=e.number;switch(e.listKind){case"message":{let{toMessage:o}=q(e),r=Ua(e);return(s,a,i)=>{let u=i[t];for(let c=0;c<u.length;c++)r(s,a,o(u[c]))}}case"scalar":case"\
enum":{let o=e.listKind=="enum"?d.INT32:e.scalar,r=pn(o,e.parent.typeName,e.name);if(e.packed)return(a,i,u)=>{let c=u[t];if(c.length!=0){a.tag(n,C.LengthDelimited).
fork();for(let m=0;m<c.length;m++)r(a,c[m]);a.join()}};let s=fn(o);return(a,i,u)=>{let c=u[t];for(let m=0;m<c.length;m++)a.tag(n,s),r(a,c[m])}}}}function El(e){
let t=e.localName,n=e.number,o=_l(e);if(e.mapKind=="message"){let{toMessage:i}=q(e),u=Fo(e.message);return(c,m,f)=>{let h=f[t],p=Object.keys(h);for(let g=0;g<p.
length;g++){let y=p[g];c.tag(n,C.LengthDelimited).fork(),o(c,y),c.tag(2,C.LengthDelimited).fork(),u(c,m,i(h[y])),c.join(),c.join()}}}let r=e.mapKind=="enum"?d.INT32:
e.scalar,s=fn(r),a=pn(r,e.parent.typeName,e.name);return(i,u,c)=>{let m=c[t],f=Object.keys(m);for(let h=0;h<f.length;h++){let p=f[h];i.tag(n,C.LengthDelimited).
fork(),o(i,p),i.tag(2,s),a(i,m[p]),i.join()}}}function _l(e){let t=fn(e.mapKey),n=pn(e.mapKey,e.parent.typeName,e.name),o=Nl(e.mapKey);return(r,s)=>{r.tag(1,t),
n(r,o(s))}}function Nl(e){switch(e){case d.STRING:return t=>t;case d.BOOL:return t=>t==="true"?!0:t==="false"?!1:t;case d.UINT64:case d.FIXED64:return t=>{try{return w.
uParse(t)}catch{return t}};case d.INT64:case d.SFIXED64:case d.SINT64:return t=>{try{return w.parse(t)}catch{return t}};default:return t=>{let n=Number.parseInt(
t);return Number.isFinite(n)?n:t}}}function pn(e,t,n){let o=Il(e);return(r,s)=>{try{o(r,s)}catch(a){throw a instanceof Error?new Error(`cannot encode field ${t}\
.${n} to binary: ${a.message}`):a}}}function Il(e){switch(e){case d.STRING:return(t,n)=>t.string(n);case d.BOOL:return(t,n)=>t.bool(n);case d.DOUBLE:return(t,n)=>t.
double(n);case d.FLOAT:return(t,n)=>t.float(n);case d.INT32:return(t,n)=>t.int32(n);case d.INT64:return(t,n)=>t.int64(n);case d.UINT64:return(t,n)=>t.uint64(n);case d.
FIXED64:return(t,n)=>t.fixed64(n);case d.BYTES:return(t,n)=>t.bytes(n);case d.FIXED32:return(t,n)=>t.fixed32(n);case d.SFIXED32:return(t,n)=>t.sfixed32(n);case d.
SFIXED64:return(t,n)=>t.sfixed64(n);case d.SINT64:return(t,n)=>t.sint64(n);case d.UINT32:return(t,n)=>t.uint32(n);case d.SINT32:return(t,n)=>t.sint32(n)}}function Ga(e,t,n,o){
Va(o)(e,t,n[Z])}function Ua(e){let t=e.number,n=Fo(e.message);return e.delimitedEncoding?(o,r,s)=>{o.tag(t,C.StartGroup),n(o,r,s),o.tag(t,C.EndGroup)}:(o,r,s)=>{
o.tag(t,C.LengthDelimited).fork(),n(o,r,s),o.join()}}function fn(e){switch(e){case d.BYTES:case d.STRING:return C.LengthDelimited;case d.DOUBLE:case d.FIXED64:case d.
SFIXED64:return C.Bit64;case d.FIXED32:case d.SFIXED32:case d.FLOAT:return C.Bit32;default:return C.Varint}}function Fa(e,t,n){let o=!1;return n||(n=V(Oa),o=!0),n.value=Nt(e,t),n.typeUrl=Al(t.$typeName),o?n:void 0}function xl(e,t){if(e.typeUrl==="")return!1;let n=typeof t==
"string"?t:t.typeName,o=Da(e.typeUrl);return n===o}function Ba(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(Da(e.typeUrl));if(!(!n||!xl(
e,n)))return _e(n,e.value)}function Al(e){return`type.googleapis.com/${e}`}function Da(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url\
: ${e}`);return n}var Bo=ie("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5G\
kUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuT\
nVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Z\
i5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1Z\
SobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBo\
gIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Pa=oe(Bo,0),Do=oe(Bo,1),Za=oe(Bo,2),dn;(function(e){e[e.NULL_VALUE=0]="NULL_VALUE"})(dn||(dn={}));function Xa(e,t,n){Ya(t,e);let o=Tl(e.$unknown,t),[r,s,a]=$e(t),i=Go(n);for(let u of o)Ra(r,new de(u.data),s,u.wireType,i);return a()}function Wa(e,t,n){var o;Ya(
t,e);let r=((o=e.$unknown)!==null&&o!==void 0?o:[]).filter(c=>c.no!==t.number),[s,a]=$e(t,n),i=new Xe;Ga(i,{writeUnknownFields:!0},s,a);let u=new de(i.finish());
for(;u.pos<u.len;){let[c,m]=u.tag(),f=u.skip(m,c);r.push({no:c,wireType:m,data:f})}e.$unknown=r}function Tl(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}
return e.filter(n=>n.no===t.number)}function $e(e,t){let n=e.typeName,o=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),r=Object.
assign(Object.assign({},e.extendee),{fields:[o],members:[o],oneofs:[]}),s=V(r,t!==void 0?{[n]:t}:void 0);return[Xs(r,s),o,()=>{let a=s[n];if(a===void 0){let i=e.
message;return ne(i)?$(i.fields[0].scalar,i.fields[0].longAsString):V(i)}return a}]}function Ya(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extens\
ion ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var gn=Date.parse("0001-01-01T00:00:00Z"),hn=Date.parse("9999-12-31T23:59:59Z"),bn=-315576e6,yn=315576e6;var Rl=3,Ml=2,Ka={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function kl(e){return e?Object.assign(Object.assign({},Ka),e):Ka}function Ol(e,t,n){
return vn(e)(kl(n),t)}function Sn(e,t,n){var o;let r=Ol(e,t,n);return JSON.stringify(r,null,(o=n?.prettySpaces)!==null&&o!==void 0?o:0)}var Po=new WeakMap;function vn(e){let t=Po.get(e);return t===void 0&&(t=Ll(e)),t}function Ll(e){let t=e.typeName,n=Vl(e);if(n!==void 0){let i=e.fields[0],u=(c,m)=>{
if(m.$typeName!==t&&i!==void 0)throw new x(i,`cannot use ${i} with message ${m.$typeName}`,"ForeignFieldError");return n(c,m)};return Po.set(e,u),u}let o=e.fields.
concat().sort((i,u)=>i.number-u.number),r=o[0],s=[],a=(i,u)=>{if(u.$typeName!==t&&r!==void 0)throw new x(r,`cannot use ${r} with message ${u.$typeName}`,"Foreig\
nFieldError");let c={};for(let m=0;m<s.length;m++)s[m](i,u,c);return i.registry&&Pl(c,i,i.registry,u,e),c};Po.set(e,a);for(let i of o){let u=Gl(i);s.push(i.jsonName===
"__proto__"||i.name==="__proto__"?Cl(u):u)}return a}function Cl(e){return(t,n,o)=>{let r=Object.create(null);e(t,n,r);for(let s of Object.keys(r))Y(o,s,r[s])}}function Vl(e){
if(e.typeName.startsWith("google.protobuf."))switch(e.typeName){case"google.protobuf.Any":return(t,n)=>Zl(n,t);case"google.protobuf.Timestamp":return(t,n)=>Yl(n);case"\
google.protobuf.Duration":return(t,n)=>Xl(n);case"google.protobuf.FieldMask":return(t,n)=>Wl(n);case"google.protobuf.Struct":return(t,n)=>ja(n);case"google.prot\
obuf.Value":return(t,n)=>Wo(n);case"google.protobuf.ListValue":return(t,n)=>Qa(n);default:if(ne(e)){let t=e.fields[0],n=t.localName,o=$(t.scalar,!1),r=En(t);return(s,a)=>{
let i=a[n];return r(s,i===void 0?o:i)}}return}}function Gl(e){switch(e.fieldKind){case"scalar":case"enum":case"message":return Ul(e);case"list":case"map":{let t=e.
fieldKind=="list"?Ja(e):Ha(e),n=e.name,o=e.jsonName,r=e.localName;return(s,a,i)=>{let u=t(s,a[r]);u!==void 0&&(i[s.useProtoFieldName?n:o]=u)}}}}function Ul(e){let t=za(
e),n=e.name,o=e.jsonName,r=e.localName;if(e.oneof){let s=e.oneof.localName;return(a,i,u)=>{let c=i[s];c.case===r&&(u[a.useProtoFieldName?n:o]=t(a,c.value))}}if(e.
presence!=Ml){let s=e.presence==Rl?`cannot encode ${e} to JSON: required field not set`:void 0;return(a,i,u)=>{let c=i[r];if(c!==void 0&&Object.prototype.hasOwnProperty.
call(i,r))u[a.useProtoFieldName?n:o]=t(a,c);else if(s!==void 0)throw new Error(s)}}if(e.fieldKind=="enum"){let s=e.enum.values[0].number;return(a,i,u)=>{let c=i[r];
(c!==s||a.alwaysEmitImplicit)&&(u[a.useProtoFieldName?n:o]=t(a,c))}}switch(e.scalar){case d.BOOL:return(s,a,i)=>{let u=a[r];(u!==!1||s.alwaysEmitImplicit)&&(i[s.
useProtoFieldName?n:o]=t(s,u))};case d.STRING:return(s,a,i)=>{let u=a[r];(u!==""||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:o]=t(s,u))};case d.BYTES:return(s,a,i)=>{
let u=a[r];(!(u instanceof Uint8Array)||u.byteLength>0||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:o]=t(s,u))};case d.DOUBLE:case d.FLOAT:return(s,a,i)=>{let u=a[r];
(!Object.is(u,0)||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:o]=t(s,u))};default:return(s,a,i)=>{let u=a[r];(u!=0||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?
n:o]=t(s,u))}}}function Fl(e){switch(e.fieldKind){case"scalar":case"enum":case"message":return za(e);case"list":return Ja(e);case"map":return Ha(e)}}function za(e){
switch(e.fieldKind){case"scalar":return En(e);case"enum":return Xo(e);case"message":return Zo(e)}}function Zo(e){let{toMessage:t}=q(e),n=vn(e.message);return(o,r)=>n(
o,t(r))}function Ja(e){let t=Bl(e);return(n,o)=>{let r=o;if(r.length==0&&!n.alwaysEmitImplicit)return;let s=[];for(let a=0;a<r.length;a++)s.push(t(n,r[a]));return s}}
function Bl(e){switch(e.listKind){case"scalar":return En(e);case"enum":return Xo(e);case"message":return Zo(e)}}function Ha(e){let t=Dl(e);return(n,o)=>{let r=o,
s=Object.keys(r);if(s.length==0&&!n.alwaysEmitImplicit)return;let a={};for(let i=0;i<s.length;i++){let u=s[i];Y(a,u,t(n,r[u]))}return a}}function Dl(e){switch(e.
mapKind){case"scalar":return En(e);case"enum":return Xo(e);case"message":return Zo(e)}}function Xo(e){let t=e.enum;return t.typeName=="google.protobuf.NullValue"?
(n,o)=>{if(typeof o!="number")throw $a(t,o);return null}:(n,o)=>{var r,s;if(typeof o!="number")throw $a(t,o);return n.enumAsInteger?o:(s=(r=t.value[o])===null||
r===void 0?void 0:r.jsonName)!==null&&s!==void 0?s:o}}function $a(e,t){return new Error(`cannot encode ${e} to JSON: expected number, got ${D(t)}`)}function En(e){
switch(e.scalar){case d.INT32:case d.SFIXED32:case d.SINT32:case d.FIXED32:case d.UINT32:return(t,n)=>{if(typeof n!="number")throw ze(e,n);return n};case d.FLOAT:case d.
DOUBLE:return(t,n)=>{if(typeof n!="number")throw ze(e,n);return Number.isNaN(n)?"NaN":n===Number.POSITIVE_INFINITY?"Infinity":n===Number.NEGATIVE_INFINITY?"-Inf\
inity":n};case d.STRING:return(t,n)=>{if(typeof n!="string")throw ze(e,n);return n};case d.BOOL:return(t,n)=>{if(typeof n!="boolean")throw ze(e,n);return n};case d.
UINT64:case d.FIXED64:case d.INT64:case d.SFIXED64:case d.SINT64:return(t,n)=>{if(typeof n=="bigint"||typeof n=="string"||typeof n=="number"&&Number.isInteger(n))
return n.toString();throw ze(e,n)};case d.BYTES:return(t,n)=>{if(n instanceof Uint8Array)return vt(n);throw ze(e,n)}}}function ze(e,t){var n;return new Error(`c\
annot encode ${e} to JSON: ${(n=qt(e,t))===null||n===void 0?void 0:n.message}`)}function Pl(e,t,n,o,r){let s=o.$unknown;if(s===void 0)return;let a=new Set;for(let i=0;i<
s.length;i++){let{no:u}=s[i];if(!a.has(u)){a.add(u);let c=n.getExtensionFor(r,u);if(!c)continue;let m=Xa(o,c),[f,h]=$e(c,m),p=f[Z],g=Fl(h)(t,p[h.localName]);g!==
void 0&&(e[c.jsonName]=g)}}}function Zl(e,t){if(e.typeUrl==="")return{};let{registry:n}=t,o,r;if(n&&(o=Ba(e,n),o&&(r=n.getMessage(o.$typeName))),!r||!o)throw new Error(
`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let s=jt(r)?{value:vn(r)(t,o)}:vn(r)(t,o);return s["@type"]=e.typeUrl,
s}function Xl(e){let t=Number(e.seconds),n=e.nanos;if(t>yn||t<bn)throw new Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||
t<0&&n>0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let o=e.seconds.toString();if(n!==0){let r=Math.abs(
n).toString();r="0".repeat(9-r.length)+r,r.substring(3)==="000000"?r=r.substring(0,3):r.substring(6)==="000"&&(r=r.substring(0,6)),o+="."+r,n<0&&t==0&&(o="-"+o)}
return o+"s"}function Wl(e){return e.paths.map(t=>{if(sn(Se(t))!==t)throw new Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}\
" is irreversible`);return Se(t)}).join(",")}function ja(e){let t={},n=Object.keys(e.fields);for(let o=0;o<n.length;o++){let r=n[o];Y(t,r,Wo(e.fields[r]))}return t}
function Wo(e){switch(e.kind.case){case"nullValue":return null;case"numberValue":if(!Number.isFinite(e.kind.value))throw new Error(`${e.$typeName} cannot be NaN\
 or Infinity`);return e.kind.value;case"boolValue":return e.kind.value;case"stringValue":return e.kind.value;case"structValue":return ja(e.kind.value);case"list\
Value":return Qa(e.kind.value);default:throw new Error(`${e.$typeName} must have a value`)}}function Qa(e){return e.values.map(Wo)}function Yl(e){let t=Number(e.
seconds)*1e3;if(t<gn||t>hn)throw new Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);
if(e.nanos<0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw new Error(`cannot encode mes\
sage ${e.$typeName} to JSON: nanos must not be greater than 999999999`);let n="Z";if(e.nanos>0){let o=(e.nanos+1e9).toString().substring(1);o.substring(3)==="00\
0000"?n="."+o.substring(0,3)+"Z":o.substring(6)==="000"?n="."+o.substring(0,6)+"Z":n="."+o+"Z"}return new Date(t).toISOString().replace(".000Z",n)}var Kl=2;function $l(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function ei(e,t,n){return Ko(e,rm(t,e.typeName),
n)}function Ko(e,t,n){let o=V(e);return zl(e,o,t,n),o}function zl(e,t,n,o){try{Je(e)(t,n,$l(o))}catch(r){throw Ms(r)?new Error(`cannot decode ${r.field()} from JSON: ${r.message}`,{cause:r}):r}}var Yo=new WeakMap;function Je(e){let t=Yo.get(e);return t===void 0&&(t=Jl(e)),t}function Jl(e){let t=String(e),n=Hl(e);if(n!==void 0){let a=(i,u,c)=>{if(++c.depth>
c.recursionLimit)throw new Error(`cannot decode ${t} from JSON: maximum recursion depth of ${c.recursionLimit} reached`);n(i,u,c),c.depth--};return Yo.set(e,a),
a}let o=e.typeName,r=new Map,s=(a,i,u)=>{var c;if(++u.depth>u.recursionLimit)throw new Error(`cannot decode ${t} from JSON: maximum recursion depth of ${u.recursionLimit}\
 reached`);if(i==null||Array.isArray(i)||typeof i!="object")throw new Error(`cannot decode ${t} from JSON: ${D(i)}`);let m=new Map,f=new Set,h=Object.keys(i);for(let p=0;p<
h.length;p++){let g=h[p],y=i[g],b=r.get(g);if(b!==void 0){let v=b.field;if(f.has(v))throw new x(v,"set multiple times");if(f.add(v),b.oneofScalarNullSkip&&y===null)
continue;if(b.oneof){let E=m.get(b.oneof);if(E!==void 0)throw new x(b.oneof,`oneof set multiple times by ${E.name} and ${v.name}`);m.set(b.oneof,v)}b.read(a,y,u)}else{
let v=g.startsWith("[")&&g.endsWith("]")?(c=u.registry)===null||c===void 0?void 0:c.getExtension(g.substring(1,g.length-1)):void 0;if(v?.extendee.typeName==o){let[
E,S,_]=$e(v);qa(S)(E[Z],y,u),Wa(a,v,_())}if(v===void 0&&!u.ignoreUnknownFields)throw new Error(`cannot decode ${t} from JSON: key "${g}" is unknown`)}}u.depth--};
Yo.set(e,s);for(let a of e.fields){let i={read:qa(a),field:a,oneof:a.oneof,oneofScalarNullSkip:a.oneof!==void 0&&a.fieldKind=="scalar"};r.set(a.name,i).set(a.jsonName,
i)}return s}function Hl(e){if(e.typeName.startsWith("google.protobuf."))switch(e.typeName){case"google.protobuf.Any":return(t,n,o)=>am(t,n,o);case"google.protob\
uf.Timestamp":return(t,n)=>im(t,n);case"google.protobuf.Duration":return(t,n)=>um(t,n);case"google.protobuf.FieldMask":return(t,n)=>cm(t,n);case"google.protobuf\
.Struct":return(t,n,o)=>ri(t,n,o);case"google.protobuf.Value":return(t,n,o)=>jo(t,n,o);case"google.protobuf.ListValue":return(t,n,o)=>si(t,n,o);default:if(ne(e)){
let t=e.fields[0],n=t.localName,o=t.scalar,r=t.longAsString,s=ni(t);return(a,i)=>{i===null?a[n]=$(o,r):a[n]=s(i)}}return}}function qa(e){switch(e.fieldKind){case"\
scalar":return jl(e);case"enum":return Ql(e);case"message":return ql(e);case"list":return em(e);case"map":return nm(e)}}function jl(e){let t=ni(e),n=e.localName;
if(e.oneof){let r=e.oneof.localName;return(s,a)=>{s[r]={case:n,value:t(a)}}}let o=ti(e);return(r,s)=>{s===null?o(r):r[n]=t(s)}}function ti(e){let t=e.localName;
if(e.presence!=Kl)return r=>{delete r[t]};if(e.fieldKind=="enum"){let r=e.enum.values[0].number;return s=>{s[t]=r}}let n=e.scalar,o=e.longAsString;return r=>{r[t]=
$(n,o)}}function Ql(e){let t=$o(e.enum),n=zo(e.enum),o=e.localName,r=e.enum.typeName!="google.protobuf.NullValue";if(e.oneof){let a=e.oneof.localName;return(i,u,c)=>{
if(u===null&&r){i[a].case===o&&(i[a]={case:void 0});return}let m=t(u,c.ignoreUnknownFields);if(m===He)return;let f=n(m);if(f!==!0)throw new x(e,ae(e,m,f));i[a]=
{case:o,value:m}}}let s=ti(e);return(a,i,u)=>{if(i===null&&r){s(a);return}let c=t(i,u.ignoreUnknownFields);if(c===He)return;let m=n(c);if(m!==!0)throw new x(e,ae(
e,c,m));a[o]=c}}function ql(e){let t=e.localName,{toMessage:n,toLocal:o}=q(e),r=Je(e.message),s=e.message.typeName!="google.protobuf.Value";if(e.oneof){let a=e.
oneof.localName;return(i,u,c)=>{let m=i[a];if(u===null&&s){m.case===t&&(i[a]={case:void 0});return}let f=n(m.case===t?m.value:void 0);r(f,u,c),i[a]={case:t,value:o(
f)}}}return(a,i,u)=>{if(i===null&&s){delete a[t];return}let c=n(a[t]);r(c,i,u),a[t]=o(c)}}function em(e){let t=e.localName,n=tm(e);return(o,r,s)=>{if(r===null)return;
if(!Array.isArray(r))throw new x(e,"expected Array, got "+D(r));let a=o[t];for(let i=0;i<r.length;i++){let u=n(r[i],s,a.length);u!==He&&a.push(u)}}}function tm(e){
switch(e.listKind){case"scalar":{let t=Jo(e),n=ve(e.scalar),o=Ho(e);return(r,s,a)=>{if(r===null)throw new x(e,"list item must not be null");let i=t(r),u=n(i);if(u!==
!0)throw new x(e,`list item #${a+1}: ${ae(e,i,u)}`);return o(i)}}case"enum":{let t=$o(e.enum),n=zo(e.enum),o=e.enum.typeName!="google.protobuf.NullValue";return(r,s,a)=>{
if(r===null&&o)throw new x(e,"list item must not be null");let i=t(r,s.ignoreUnknownFields);if(i===He)return i;let u=n(i);if(u!==!0)throw new x(e,`list item #${a+
1}: ${ae(e,i,u)}`);return i}}case"message":{let{toMessage:t,toLocal:n}=q(e),o=Je(e.message),r=e.message.typeName!="google.protobuf.Value";return(s,a)=>{if(s===null&&
r)throw new x(e,"list item must not be null");let i=t(void 0);return o(i,s,a),n(i)}}}}function nm(e){let t=e.localName,n=e.mapKey,o=om(n),r=ve(n),s,a,i=c=>c,u=!0;
switch(e.mapKind){case"scalar":{s=Jo(e),a=ve(e.scalar),i=Ho(e);break}case"enum":{let c=$o(e.enum);s=(m,f)=>c(m,f.ignoreUnknownFields),a=zo(e.enum),u=e.enum.typeName!=
"google.protobuf.NullValue";break}case"message":{let{toMessage:c,toLocal:m}=q(e),f=Je(e.message);u=e.message.typeName!="google.protobuf.Value",s=(h,p)=>{let g=c(
void 0);return f(g,h,p),m(g)};break}}return(c,m,f)=>{if(m===null)return;if(typeof m!="object"||Array.isArray(m))throw new x(e,"expected object, got "+D(m));let h=c[t],
p=new Set,g=Object.keys(m);for(let y=0;y<g.length;y++){let b=g[y],v=m[b],E=o(b);if(p.has(E))throw new x(e,`duplicate map key "${b}"`);if(p.add(E),v===null&&u)throw new x(
e,"map value must not be null");let S=s(v,f);if(S===He)continue;let _=r(E);if(_!==!0)throw new x(e,`invalid map key: ${ae({scalar:n},E,_)}`);if(a!==void 0){let j=a(
S);if(j!==!0)throw new x(e,`map entry ${D(E)}: ${ae(e,S,j)}`)}Y(h,E,i(S))}}}var He=Symbol();function $o(e){let t=e.values[0].number,n=new Map;for(let o of e.values)
n.set(o.jsonName,o.number);for(let o of e.values)n.set(o.name,o.number);return(o,r)=>{if(o===null)return t;switch(typeof o){case"number":if(Number.isInteger(o))
return o;break;case"string":{let s=n.get(o);if(s!==void 0)return s;if(r)return He;break}}throw new Error(`cannot decode ${e} from JSON: ${D(o)}`)}}function zo(e){
if(e.open)return ve(d.INT32);let t=e.values;return n=>t.some(o=>o.number===n)}function ni(e){let t=Jo(e),n=ve(e.scalar),o=Ho(e);return r=>{let s=t(r),a=n(s);if(a!==
!0)throw new x(e,ae(e,s,a));return o(s)}}function Jo(e){switch(e.scalar){case d.DOUBLE:case d.FLOAT:return t=>{if(t==="NaN")return NaN;if(t==="Infinity")return Number.
POSITIVE_INFINITY;if(t==="-Infinity")return Number.NEGATIVE_INFINITY;if(typeof t=="number"){if(Number.isNaN(t))throw new x(e,"unexpected NaN number");if(!Number.
isFinite(t))throw new x(e,"unexpected infinite number");return t}if(typeof t=="string"){if(t===""||t.trim().length!==t.length)return t;let n=Number(t);return Number.
isFinite(n)?n:t}return t};case d.INT32:case d.FIXED32:case d.SFIXED32:case d.SINT32:case d.UINT32:return oi;case d.BYTES:return t=>{if(typeof t=="string"){if(t===
"")return new Uint8Array(0);try{return Ye(t)}catch(n){let o=n instanceof Error?n.message:String(n);throw new x(e,o)}}return t};default:return t=>t}}function Ho(e){
let t=e.fieldKind!=="map"&&e.longAsString;switch(e.scalar){case d.INT64:case d.SFIXED64:case d.SINT64:return t?n=>String(n):n=>typeof n=="string"||typeof n=="nu\
mber"?w.parse(n):n;case d.FIXED64:case d.UINT64:return t?n=>String(n):n=>typeof n=="string"||typeof n=="number"?w.uParse(n):n;default:return n=>n}}function om(e){
switch(e){case d.BOOL:return t=>{switch(t){case"true":return!0;case"false":return!1}return t};case d.INT32:case d.FIXED32:case d.UINT32:case d.SFIXED32:case d.SINT32:
return oi;case d.INT64:case d.SINT64:case d.SFIXED64:case d.UINT64:case d.FIXED64:return t=>/^-?0+$/.test(t)?"0":t.replace(/^(-?)0+(?=\d)/,"$1");default:return t=>t}}
function oi(e){if(typeof e=="string"){if(e===""||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function rm(e,t){let n;
try{n=JSON.parse(e)}catch(o){let r=o instanceof Error?o.message:String(o);throw new Error(`cannot decode message ${t} from JSON: ${r}`,{cause:o})}return sm(e,t),
n}function sm(e,t){let n=[],o=!1,r=0;for(;r<e.length;)switch(e[r]){case"{":n.push(new Set),o=!0,r++;break;case"[":n.push(null),o=!1,r++;break;case"}":case"]":n.
pop(),o=!1,r++;break;case",":o=n[n.length-1]!=null,r++;break;case":":o=!1,r++;break;case'"':{let s=r++,a=!1;for(;r<e.length;){if(e[r]=="\\"){a=!0,r+=2;continue}
if(e[r]=='"')break;r++}let i=r++,u=n[n.length-1];if(o&&u){let c=a?JSON.parse(e.substring(s,i+1)):e.substring(s+1,i);if(u.has(c))throw new Error(`cannot decode m\
essage ${t} from JSON: duplicate object key "${c}"`);u.add(c)}o=!1;break}default:r++;break}}function am(e,t,n){var o;if(t===null||Array.isArray(t)||typeof t!="o\
bject")throw new Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${D(t)}`);if(Object.keys(t).length==0)return;let r=t["@type"];if(typeof r!=
"string"||r=="")throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let s=r.includes("/")?r.substring(r.lastIndexOf("/")+1):r;if(!s.
length)throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=(o=n.registry)===null||o===void 0?void 0:o.getMessage(s);if(!a)
throw new Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let i=V(a);if(jt(a)&&Object.prototype.hasOwnProperty.call(t,
"value"))Je(a)(i,t.value,n);else{let u={};for(let c of Object.keys(t))c!=="@type"&&Y(u,c,t[c]);Je(a)(i,u,n)}Fa(a,i,e)}function im(e,t){if(typeof t!="string")throw new Error(
`cannot decode message ${e.$typeName} from JSON: ${D(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);
if(!n)throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let o=Date.parse(n[1]+"-"+n[2]+"-"+n[3]+"T"+n[4]+":"+n[5]+":"+n[6]+
(n[8]?n[8]:"Z"));if(Number.isNaN(o))throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(o<gn||o>hn)throw new Error(`ca\
nnot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=w.parse(o/1e3),e.nanos=0,n[7]&&(e.
nanos=parseInt("1"+n[7]+"0".repeat(9-n[7].length))-1e9)}function um(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${D(
t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${D(t)}`);let o=Number(n[1]);if(o>
yn||o<bn)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${D(t)}`);if(e.seconds=w.parse(o),typeof n[2]!="string")return;let r=n[2]+"0".repeat(9-
n[2].length);e.nanos=parseInt(r),(o<0||Object.is(o,-0))&&(e.nanos=-e.nanos)}function cm(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName}\
 from JSON: ${D(t)}`);t!==""&&(e.paths=t.split(",").map(n=>{if(n.includes("_"))throw new Error(`cannot decode message ${e.$typeName} from JSON: path names must \
be lowerCamelCase`);return sn(n)}))}function ri(e,t,n){if(typeof t!="object"||t==null||Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} fr\
om JSON ${D(t)}`);let o=Object.keys(t);for(let r=0;r<o.length;r++){let s=o[r],a=V(Do);jo(a,t[s],n),Y(e.fields,s,a)}}function jo(e,t,n){if(++n.depth>n.recursionLimit)
throw new Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case"number":e.kind={case:"nu\
mberValue",value:t};break;case"string":e.kind={case:"stringValue",value:t};break;case"boolean":e.kind={case:"boolValue",value:t};break;case"object":if(t===null)
e.kind={case:"nullValue",value:dn.NULL_VALUE};else if(Array.isArray(t)){let o=V(Za);si(o,t,n),e.kind={case:"listValue",value:o}}else{let o=V(Pa);ri(o,t,n),e.kind=
{case:"structValue",value:o}}break;default:throw new Error(`cannot decode message ${e.$typeName} from JSON ${D(t)}`)}return n.depth--,e}function si(e,t,n){if(!Array.
isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${D(t)}`);for(let o=0;o<t.length;o++){let r=V(Do);jo(r,t[o],n),e.values.push(r)}}function It(e){let t=N[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var _n;function ai(e){
if(!_n){_n=new Map;for(let t of Object.values(N))typeof t!="string"&&_n.set(It(t),t)}return _n.get(e)}var A=class e extends Error{constructor(t,n=N.Unknown,o,r,s){super(lm(t,n)),this.name="ConnectError",this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),
this.rawMessage=t,this.code=n,this.metadata=new Headers(o??{}),this.details=r??[],this.cause=s}static from(t,n=N.Unknown){return t instanceof e?t:t instanceof Error?
t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,N.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){
return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&
Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:r=>r===t.typeName?
t:void 0}:t,o=[];for(let r of this.details){if("desc"in r){n.getMessage(r.desc.typeName)&&o.push(V(r.desc,r.value));continue}let s=n.getMessage(r.type);if(s)try{
o.push(_e(s,r.value))}catch{}}return o}};function lm(e,t){return e.length?`[${It(t)}] ${e}`:`[${It(t)}]`}function Qo(...e){let t=new Headers;for(let n of e)n.forEach((o,r)=>{t.append(r,o)});return t}function ii(e,t){let n={};for(let o of e.methods){let r=t(o);r!=null&&(n[o.localName]=r)}return n}var Nn=1;function ui(e,t,n=!1){if(t>e){let o=`message size is larger than configured readMaxBytes ${e}`;throw n&&(o=`message size ${t} is larger than configured readMaxB\
ytes ${e}`),new A(o,N.ResourceExhausted)}}function mm(e){return new qo(e)}var qo=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.
buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let o=this.pop();if(!o)break;n.push(o)}return n}pop(){
if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.
headerView.getUint8(0),n=this.headerView.getUint32(1);return ui(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<
n)return!1;let o=0;for(;o<n;){let r=this.buf.shift();r.byteLength>n-o?(t.set(r.subarray(0,n-o),o),this.buf.unshift(r.subarray(n-o)),o+=n-o):(t.set(r,o),o+=r.byteLength)}
return!0}};function er(e){let t,n=mm(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(o){let r=!1;for(;!r;){let s=await t.read();if(s.
done)n.byteLength>0&&o.error(new A("protocol error: incomplete envelope",N.Internal)),o.close();else for(let a of n.decode(s.value))o.enqueue(a),r=!0}}})}function tr(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let o=new DataView(n.buffer,n.byteOffset,n.byteLength);return o.setUint8(0,e),o.setUint32(1,t.length),
n}var pm=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==
"function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){
return new Promise(function(i,u){a=e[s](a),r(i,u,a.done,a.value)})}}function r(s,a,i,u){Promise.resolve(u).then(function(c){s({value:c,done:i})},a)}},wt=function(e){
return this instanceof wt?(this.v=e,this):new wt(e)},fm=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.
apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=
function(){return this},r;function a(p){return function(g){return Promise.resolve(g).then(p,f)}}function i(p,g){o[p]&&(r[p]=function(y){return new Promise(function(b,v){
s.push([p,y,b,v])>1||u(p,y)})},g&&(r[p]=g(r[p])))}function u(p,g){try{c(o[p](g))}catch(y){h(s[0][3],y)}}function c(p){p.value instanceof wt?Promise.resolve(p.value.
v).then(m,f):h(s[0][2],p)}function m(p){u("next",p)}function f(p){u("throw",p)}function h(p,g){p(g),s.shift(),s.length&&u(s[0][0],s[0][1])}},dm=function(e){var t,
n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=
!n)?{value:wt(e[r](a)),done:!1}:s?s(a):a}:s}};function ci(e){return fm(this,arguments,function*(){yield wt(yield*dm(pm(e)))})}var li=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==
"function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){
return new Promise(function(i,u){a=e[s](a),r(i,u,a.done,a.value)})}}function r(s,a,i,u){Promise.resolve(u).then(function(c){s({value:c,done:i})},a)}},je=function(e){
return this instanceof je?(this.v=e,this):new je(e)},gm=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=
function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:je(e[r](a)),done:!1}:s?s(a):a}:s}},hm=function(e,t,n){if(!Symbol.asyncIterator)
throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:
Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(p){return function(g){return Promise.resolve(
g).then(p,f)}}function i(p,g){o[p]&&(r[p]=function(y){return new Promise(function(b,v){s.push([p,y,b,v])>1||u(p,y)})},g&&(r[p]=g(r[p])))}function u(p,g){try{c(o[p](
g))}catch(y){h(s[0][3],y)}}function c(p){p.value instanceof je?Promise.resolve(p.value.v).then(m,f):h(s[0][2],p)}function m(p){u("next",p)}function f(p){u("thro\
w",p)}function h(p,g){p(g),s.shift(),s.length&&u(s[0][0],s[0][1])}};function nr(e,t){return ii(e,n=>{switch(n.methodKind){case"unary":return bm(t,n);case"server\
_streaming":return ym(t,n);case"client_streaming":return vm(t,n);case"bidi_streaming":return Sm(t,n);default:return null}})}function bm(e,t){return async(n,o)=>{
var r,s;let a=await e.unary(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);return(r=o?.onHeader)===null||r===void 0||r.call(o,a.header),(s=o?.onTrailer)===
null||s===void 0||s.call(o,a.trailer),a.message}}function ym(e,t){return(n,o)=>mi(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,ci([n]),o?.contextValues),o)}function vm(e,t){
return async(n,o)=>{var r,s,a,i,u,c;let m=await e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);(u=o?.onHeader)===null||u===void 0||u.call(o,m.
header);let f,h=0;try{for(var p=!0,g=li(m.message),y;y=await g.next(),r=y.done,!r;p=!0)i=y.value,p=!1,f=i,h++}catch(b){s={error:b}}finally{try{!p&&!r&&(a=g.return)&&
await a.call(g)}finally{if(s)throw s.error}}if(!f)throw new A("protocol error: missing response message",N.Unimplemented);if(h>1)throw new A("protocol error: re\
ceived extra messages for client streaming method",N.Unimplemented);return(c=o?.onTrailer)===null||c===void 0||c.call(o,m.trailer),f}}function Sm(e,t){return(n,o)=>mi(
e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues),o)}function mi(e,t){return(function(){return hm(this,arguments,function*(){var n,o;let r=yield je(
e);(n=t?.onHeader)===null||n===void 0||n.call(t,r.header),yield je(yield*gm(li(r.message))),(o=t?.onTrailer)===null||o===void 0||o.call(t,r.trailer)})})()}function pi(...e){let t=new AbortController,n=e.filter(r=>r!==void 0).concat(t.signal);for(let r of n){if(r.aborted){o.apply(r);break}r.addEventListener("abort",
o)}function o(){t.signal.aborted||t.abort(Qe(this));for(let r of n)r.removeEventListener("abort",o)}return t}function fi(e){let t=new AbortController,n=()=>{t.abort(
new A("the operation timed out",N.DeadlineExceeded))},o=2147483647,r;return e!==void 0&&e<=o&&(e<=0?n():r=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(
r)}}function Qe(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function di(e,t,n){
return new Promise((o,r)=>{let s=()=>o(n());t.aborted?s():t.addEventListener("abort",s),e.finally(()=>t.removeEventListener("abort",s)).then(o,r)})}function In(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function gi(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var Ve="Content-Type",hi="Content-Length",xt="Content-Encoding";var or="Accept-Encoding";var bi="Connect-Timeout-Ms",wn="Connect-Protocol-Version";var rr="User-Agent";function xn(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function sr(e,t){return V(e,t)}function yi(e,t){function n(o){return o.done===!0?o:{done:o.done,value:sr(e,o.value)}}return{[Symbol.asyncIterator](){let o=t[Symbol.
asyncIterator](),r={next:()=>o.next().then(n)};return o.throw!==void 0&&(r.throw=s=>o.throw(s).then(n)),o.return!==void 0&&(r.return=s=>o.return(s).then(n)),r}}}function ar(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function An(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Tn(e,t,n,o){let r=t?vi(e.input,o):Si(e.input,n);return{parse:(t?vi(e.output,o):Si(e.output,n)).parse,serialize:r.serialize}}function vi(e,t){return{parse(n){try{return _e(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new A(`parse binary: ${r}`,N.Internal)}},serialize(n){
try{return Nt(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new A(`serialize binary: ${r}`,N.Internal)}}}}function Si(e,t){var n,o;let r=(n=
t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(o=t?.textDecoder)!==null&&o!==void 0?o:new TextDecoder,a=An(t);return{parse(i){try{let u=s.decode(i);return ei(
e,u,a)}catch(u){throw A.from(u,N.InvalidArgument)}},serialize(i){try{let u=Sn(e,i,a);return r.encode(u)}catch(u){throw A.from(u,N.Internal)}}}}var Em=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var Ei="application/proto",_i="application/json",Ni="application/connect+proto",Ii="application/connect+json";function wi(e){let t=e?.match(Em);if(!t)return;let n=!!t[1],o=!!t[3];return{stream:n,binary:o}}function At(e,t,n){var o;if(t&&new Headers(t).forEach((i,u)=>n.metadata.append(u,i)),typeof e!="object"||e==null||Array.isArray(e))throw n;let r=n.code;"code"in
e&&typeof e.code=="string"&&(r=(o=ai(e.code))!==null&&o!==void 0?o:r);let s=e.message;if(s!=null&&typeof s!="string")throw n;let a=new A(s??"",r,t);if(a.isWireError=
!0,"details"in e&&Array.isArray(e.details))for(let i of e.details){if(i===null||typeof i!="object"||Array.isArray(i)||typeof i.type!="string"||typeof i.value!="\
string")throw n;try{a.details.push({type:i.type,value:Ye(i.value),debug:i.debug})}catch{throw n}}return a}var Rn=2;function ir(e){let t=new A("invalid end stream",N.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!=
"object"||n==null||Array.isArray(n))throw t;let o=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;
for(let[s,a]of Object.entries(n.metadata)){if(!Array.isArray(a)||a.some(i=>typeof i!="string"))throw t;for(let i of a)o.append(s,i)}}let r="error"in n&&n.error!=
null?At(n.error,o,t):void 0;return{metadata:o,error:r}}function xi(e){switch(e){case 400:return N.Internal;case 401:return N.Unauthenticated;case 403:return N.PermissionDenied;case 404:return N.Unimplemented;case 429:
return N.Unavailable;case 502:return N.Unavailable;case 503:return N.Unavailable;case 504:return N.Unavailable;default:return N.Unknown}}function Mn(e){let t=new Headers,n=new Headers;return e.forEach((o,r)=>{r.toLowerCase().startsWith("trailer-")?n.append(r.substring(8),o):t.append(r,o)}),[t,n]}var kn="1";function On(e,t,n,o,r){let s=new Headers(o??{});return n!==void 0&&s.set(bi,`${n}`),s.set(Ve,e=="unary"?t?Ei:_i:t?Ni:Ii),s.set(wn,kn),!s.has(rr)&&r&&s.set(rr,"c\
onnect-es/2.3.2"),s}function Ln(e,t,n,o){let r=o.get(Ve),s=wi(r);if(n!==200){let i=new A(`HTTP ${n}`,xi(n),o);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:i};throw i}
let a={binary:t,stream:e!=="unary"};if(s?.binary!==a.binary||s.stream!==a.stream)throw new A(`unsupported content type ${r}`,s===void 0?N.Unknown:N.Internal,o);
return{isUnaryError:!1}}var Ai="application/";function Im(e,t){return t?vt(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function ur(e,t,n){let o=`?connect=v${kn}`,r="",s=e.
header.get(xt);s!==null&&s!=="identity"&&(r="&compression="+encodeURIComponent(s),n=!0),n&&(o+="&base64=1"),o+=r;let a=e.header.get(Ve);a?.indexOf(Ai)===0&&(o+=
"&encoding="+encodeURIComponent(a.slice(Ai.length))),o+="&message="+Im(t,n);let i=e.url+o,u=new Headers(e.header);for(let c of[wn,Ve,hi,xt,or])u.delete(c);return Object.
assign(Object.assign({},e),{requestMethod:"GET",url:i,header:u})}function cr(e){let t=ar(e.next,e.interceptors),[n,o,r]=Ti(e),s=Object.assign(Object.assign({},e.req),{message:sr(e.req.method.input,e.req.message),signal:n});return t(
s).then(a=>(r(),a),o)}function lr(e){let[t,n,o]=Ti(e),r=!1,s=new Promise(u=>{t.aborted?u():t.addEventListener("abort",()=>u())});s.then(()=>{var u,c;let m=e.req.
message[Symbol.asyncIterator]();if(!r){let f=A.from(Qe(t),N.Canceled);(u=m.throw)===null||u===void 0||u.call(m,f).catch(()=>{})}(c=m.return)===null||c===void 0||
c.call(m).catch(()=>{})});let a=ar(async u=>{let c=await e.next(u),m=c.message[Symbol.asyncIterator]();return s.then(()=>{var f;return(f=m.return)===null||f===void 0?
void 0:f.call(m).catch(()=>{})}),Object.assign(Object.assign({},c),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let f=t.aborted?void 0:await di(m.next(),
t,()=>{});return f!==void 0?f:r?{done:!0,value:void 0}:n(Qe(t))}})}})},e.interceptors),i=Object.assign(Object.assign({},e.req),{message:yi(e.req.method.input,e.
req.message),signal:t});return a(i).then(u=>{let c=u.message[Symbol.asyncIterator](),m=s.then(async()=>{try{for(;(await c.next()).done!==!0;);}catch{}});return Object.
assign(Object.assign({},u),{message:{[Symbol.asyncIterator]:()=>({async next(){if(t.aborted)return await m,r?{done:!0,value:void 0}:n(Qe(t));try{let f=await c.next();
return f.done===!0&&(r=!0,o()),f}catch(f){return n(f)}},async return(f){return t.aborted||(r=!0,o()),await m,{done:!0,value:f}},async throw(f){if(r)throw A.from(
f);try{return await n(f)}finally{await m}}})}})},n)}function Ti(e){let{signal:t,cleanup:n}=fi(e.timeoutMs),o=pi(e.signal,t);return[o.signal,function(s){let a=o.
signal.aborted?A.from(Qe(o.signal),N.Canceled):A.from(s);return o.abort(a),n(),Promise.reject(a)},function(){n(),o.abort()}]}function Ri(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js?")}}var Tt=function(e){return this instanceof Tt?(this.v=e,this):new Tt(e)},wm=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is\
 not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("\
return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(p){return function(g){return Promise.resolve(g).then(p,f)}}function i(p,g){o[p]&&(r[p]=function(y){
return new Promise(function(b,v){s.push([p,y,b,v])>1||u(p,y)})},g&&(r[p]=g(r[p])))}function u(p,g){try{c(o[p](g))}catch(y){h(s[0][3],y)}}function c(p){p.value instanceof
Tt?Promise.resolve(p.value.v).then(m,f):h(s[0][2],p)}function m(p){u("next",p)}function f(p){u("throw",p)}function h(p,g){p(g),s.shift(),s.length&&u(s[0][0],s[0][1])}},
Mi={redirect:"error"};function mr(e){var t;Ri();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(o,r,s,a,i,u){let{serialize:c,parse:m}=Tn(
o,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await cr({interceptors:e.interceptors,signal:r,timeoutMs:s,req:{stream:!1,
service:o.parent,method:o,requestMethod:"POST",url:xn(e.baseUrl,o),header:On(o.methodKind,n,s,a,!1),contextValues:u??In(),message:i},next:async f=>{var h;let p=e.
useHttpGet===!0&&o.idempotency===ln.NO_SIDE_EFFECTS,g=null;p?f=ur(f,c(f.message),n):g=c(f.message);let b=await((h=e.fetch)!==null&&h!==void 0?h:globalThis.fetch)(
f.url,Object.assign(Object.assign({},Mi),{method:f.requestMethod,headers:f.header,signal:f.signal,body:g})),{isUnaryError:v,unaryError:E}=Ln(o.methodKind,n,b.status,
b.headers);if(v)throw At(await b.json(),Qo(...Mn(b.headers)),E);let[S,_]=Mn(b.headers);return{stream:!1,service:o.parent,method:o,header:S,message:n?m(new Uint8Array(
await b.arrayBuffer())):Ko(o.output,await b.json(),An(e.jsonOptions)),trailer:_}}})},async stream(o,r,s,a,i,u){let{serialize:c,parse:m}=Tn(o,n,e.jsonOptions,e.binaryOptions);
function f(p,g,y,b){return wm(this,arguments,function*(){let E=er(p).getReader(),S=!1;for(;;){let _=yield Tt(E.read());if(_.done)break;let{flags:j,data:Te}=_.value;
if((j&Nn)===Nn)throw new A("protocol error: received unsupported compressed output",N.Internal);if((j&Rn)===Rn){S=!0;let we=ir(Te);if(we.error){let Q=we.error;throw y.
forEach((Pe,fe)=>{Q.metadata.append(fe,Pe)}),Q}we.metadata.forEach((Q,Pe)=>g.set(Pe,Q));continue}yield yield Tt(m(Te))}if(!S)throw"missing EndStreamResponse"})}
async function h(p){if(o.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let g=await p[Symbol.asyncIterator]().next();
if(g.done==!0)throw"missing request message";return tr(0,c(g.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await lr({interceptors:e.interceptors,
timeoutMs:s,signal:r,req:{stream:!0,service:o.parent,method:o,requestMethod:"POST",url:xn(e.baseUrl,o),header:On(o.methodKind,n,s,a,!1),contextValues:u??In(),message:i},
next:async p=>{var g;let b=await((g=e.fetch)!==null&&g!==void 0?g:globalThis.fetch)(p.url,Object.assign(Object.assign({},Mi),{method:p.requestMethod,headers:p.header,
signal:p.signal,body:await h(p.message)}));if(Ln(o.methodKind,n,b.status,b.headers),b.body===null)throw"missing response body";let v=new Headers;return Object.assign(
Object.assign({},p),{header:b.headers,trailer:v,message:f(b.body,v,b.headers,p.signal)})}})}}}var Oi=ie("ChlzdG9uZXdpc2UvdjEvZXJyb3JzLnByb3RvEgxzdG9uZXdpc2UudjEiOgoJSXRlbUVycm9yEgwKBGNvZGUYASABKAUSDwoHbWVzc2FnZRgCIAEoCRIOCgZyZWFzb24YAyABKAkqqQUKC0Vycm9yU\
mVhc29uEhwKGEVSUk9SX1JFQVNPTl9VTlNQRUNJRklFRBAAEh0KGUVSUk9SX1JFQVNPTl9VTktOT1dOX0dBTUUQARIdChlFUlJPUl9SRUFTT05fSUxMRUdBTF9NT1ZFEAISHwobRVJST1JfUkVBU09OX0lOVkFMS\
URfT1BUSU9OEAMSIQodRVJST1JfUkVBU09OX1ZBTFVFU19UT09fTEFSR0UQBBIfChtFUlJPUl9SRUFTT05fVE9UQUxfT1ZFUkZMT1cQBRIaChZFUlJPUl9SRUFTT05fR0FNRV9PVkVSEAYSHQoZRVJST1JfUkVBU\
09OX0ZJTFRFUl9VTk1FVBAHEiIKHkVSUk9SX1JFQVNPTl9NQUxGT1JNRURfUkVRVUVTVBAIEiIKHkVSUk9SX1JFQVNPTl9SRVFVRVNUX1RPT19MQVJHRRAJEh0KGUVSUk9SX1JFQVNPTl9ST1dfVE9PX0xPTkcQC\
hIeChpFUlJPUl9SRUFTT05fTElTVF9UT09fTE9ORxALEiAKHEVSUk9SX1JFQVNPTl9SRVBMWV9UT09fTEFSR0UQDBIbChdFUlJPUl9SRUFTT05fV09SS19MSU1JVBANEh0KGUVSUk9SX1JFQVNPTl9NRU1PUllfT\
ElNSVQQDhIcChhFUlJPUl9SRUFTT05fU0VSVkVSX0JVU1kQDxIeChpFUlJPUl9SRUFTT05fU0hVVFRJTkdfRE9XThAQEiIKHkVSUk9SX1JFQVNPTl9ERUFETElORV9FWENFRURFRBAREhoKFkVSUk9SX1JFQVNPT\
l9DQU5DRUxMRUQQEhIgChxFUlJPUl9SRUFTT05fVU5BVVRIRU5USUNBVEVEEBMSGQoVRVJST1JfUkVBU09OX0lOVEVSTkFMEBRCfQoQY29tLnN0b25ld2lzZS52MUILRXJyb3JzUHJvdG9QAVomc3RvbmV3aXNlL\
2dlbi9zdG9uZXdpc2UvdjE7c3RvbmV3aXNldjGiAgNTV1iqAgxTdG9uZXdpc2UuVjHKAgxTdG9uZXdpc2VcVjHqAg1TdG9uZXdpc2U6OlYxYgZwcm90bzM");var Cn=ie("ChhzdG9uZXdpc2UvdjEvZ2FtZXMucHJvdG8SDHN0b25ld2lzZS52MSLVAgoER2FtZRIrCglzcGxpdF9yb3cYASABKAsyFi5zdG9uZXdpc2UudjEuU3BsaXRSb3dIABIrCgl0YWtlX2xlZnQYAiABK\
AsyFi5zdG9uZXdpc2UudjEuVGFrZUxlZnRIABIrCgl0YWtlX2VuZHMYAyABKAsyFi5zdG9uZXdpc2UudjEuVGFrZUVuZHNIABIxCgx0YWtlX2dyb3dpbmcYBCABKAsyGS5zdG9uZXdpc2UudjEuVGFrZUdyb3dpb\
mdIABIrCgl0cmltX2VuZHMYBSABKAsyFi5zdG9uZXdpc2UudjEuVHJpbUVuZHNIABItCgptZXJnZV9sZWZ0GAYgASgLMhcuc3RvbmV3aXNlLnYxLk1lcmdlTGVmdEgAEi8KC2hvdXNlX3J1bGVzGAcgASgLMhguc\
3RvbmV3aXNlLnYxLkhvdXNlUnVsZXNIAEIGCgRraW5kIhoKCFNwbGl0Um93Eg4KBnZhbHVlcxgBIAMoEiI+CghUYWtlTGVmdBIOCgZ2YWx1ZXMYASADKBISFQoIbWF4X3Rha2UYAiABKA1IAIgBAUILCglfbWF4X\
3Rha2UiGgoIVGFrZUVuZHMSDgoGdmFsdWVzGAEgAygSIh0KC1Rha2VHcm93aW5nEg4KBnZhbHVlcxgBIAMoEiIaCghUcmltRW5kcxIOCgZ2YWx1ZXMYASADKBIiGwoJTWVyZ2VMZWZ0Eg4KBnZhbHVlcxgBIAMoE\
iJECgpIb3VzZVJ1bGVzEg4KBnZhbHVlcxgBIAMoEhImCgVydWxlcxgCIAEoCzIXLnN0b25ld2lzZS52MS5UYWtlUnVsZXMizgIKCVRha2VSdWxlcxIgCgRlbmRzGAEgASgOMhIuc3RvbmV3aXNlLnYxLkVuZHMSF\
QoIbWluX3Rha2UYAiABKA1IAIgBARIVCghtYXhfdGFrZRgDIAEoDUgBiAEBEikKCG5leHRfbWluGAQgASgLMhcuc3RvbmV3aXNlLnYxLk5leHRMaW1pdBIpCghuZXh0X21heBgFIAEoCzIXLnN0b25ld2lzZS52M\
S5OZXh0TGltaXQSDgoGY291bnRzGAYgAygNEgwKBHJpbmcYByABKAgSJgoHc2NvcmluZxgIIAEoDjIVLnN0b25ld2lzZS52MS5TY29yaW5nEg4KBm1pc2VyZRgJIAEoCBIUCgxncmVlZHlfZmlyc3QYCiABKAgSF\
QoNZ3JlZWR5X3NlY29uZBgLIAEoCEILCglfbWluX3Rha2VCCwoJX21heF90YWtlIigKCU5leHRMaW1pdBINCgV0aW1lcxgBIAEoDRIMCgRwbHVzGAIgASgRIqIBCgRNb3ZlEiQKBXNwbGl0GAEgASgLMhMuc3Rvb\
mV3aXNlLnYxLlNwbGl0SAASIgoEdGFrZRgCIAEoCzISLnN0b25ld2lzZS52MS5UYWtlSAASJAoFbWVyZ2UYAyABKAsyEy5zdG9uZXdpc2UudjEuTWVyZ2VIABIiCgRvcGVuGAQgASgLMhIuc3RvbmV3aXNlLnYxL\
k9wZW5IAEIGCgRraW5kIj0KBVNwbGl0EhIKCmxlZnRfY291bnQYASABKA0SIAoEa2VlcBgCIAEoDjISLnN0b25ld2lzZS52MS5TaWRlIkYKBFRha2USEgoFY291bnQYASABKA1IAIgBARIgCgRzaWRlGAIgASgOM\
hIuc3RvbmV3aXNlLnYxLlNpZGVCCAoGX2NvdW50IhYKBU1lcmdlEg0KBWNvdW50GAEgASgNIkIKBE9wZW4SEgoFY291bnQYASABKA1IAIgBARISCgVzdGFydBgCIAEoDUgBiAEBQggKBl9jb3VudEIICgZfc3Rhc\
nQqSgoERW5kcxIUChBFTkRTX1VOU1BFQ0lGSUVEEAASDQoJRU5EU19MRUZUEAESDwoLRU5EU19FSVRIRVIQAhIMCghFTkRTX09XThADKmMKB1Njb3JpbmcSFwoTU0NPUklOR19VTlNQRUNJRklFRBAAEhEKDVNDT\
1JJTkdfVEFLRU4QARIVChFTQ09SSU5HX1JFTUFJTklORxACEhUKEVNDT1JJTkdfTEFTVF9NT1ZFEAMqOwoEU2lkZRIUChBTSURFX1VOU1BFQ0lGSUVEEAASDQoJU0lERV9MRUZUEAESDgoKU0lERV9SSUdIVBACQ\
nwKEGNvbS5zdG9uZXdpc2UudjFCCkdhbWVzUHJvdG9QAVomc3RvbmV3aXNlL2dlbi9zdG9uZXdpc2UvdjE7c3RvbmV3aXNldjGiAgNTV1iqAgxTdG9uZXdpc2UuVjHKAgxTdG9uZXdpc2VcVjHqAg1TdG9uZXdpc\
2U6OlYxYgZwcm90bzM");var Li=ie("ChdzdG9uZXdpc2UvdjEvcGxheS5wcm90bxIMc3RvbmV3aXNlLnYxIj4KBFNwYW4SEgoFc3RhcnQYASABKA1IAIgBARIQCgNlbmQYAiABKA1IAYgBAUIICgZfc3RhcnRCBgoEX2VuZCLMAQoIUG9za\
XRpb24SJQoJcmVtYWluaW5nGAEgASgLMhIuc3RvbmV3aXNlLnYxLlNwYW4SDgoGc2NvcmVzGAIgAygSEiUKB3RvX21vdmUYAyABKA4yFC5zdG9uZXdpc2UudjEuUGxheWVyEhEKBG92ZXIYBCABKAhIAIgBARIVC\
ghtYXhfdGFrZRgFIAEoDUgBiAEBEhUKCG1pbl90YWtlGAYgASgNSAKIAQFCBwoFX292ZXJCCwoJX21heF90YWtlQgsKCV9taW5fdGFrZSJdCgdPdXRjb21lEhIKBXZhbHVlGAEgASgSSACIAQESDgoGc2NvcmVzG\
AIgAygSEiQKBndpbm5lchgDIAEoDjIULnN0b25ld2lzZS52MS5XaW5uZXJCCAoGX3ZhbHVlIq4CCgVSb3VuZBIOCgZudW1iZXIYASABKA0SJAoGcGxheWVyGAIgASgOMhQuc3RvbmV3aXNlLnYxLlBsYXllchIgC\
gRtb3ZlGAMgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUSEQoEZ2FpbhgEIAEoEkgAiAEBEiMKB3JlbW92ZWQYBSABKAsyEi5zdG9uZXdpc2UudjEuU3BhbhIYCgtyZW1vdmVkX3N1bRgGIAEoEkgBiAEBEiUKBWFmd\
GVyGAcgASgLMhYuc3RvbmV3aXNlLnYxLlBvc2l0aW9uEhEKCW5hcnJhdGlvbhgIIAEoCRIoCgZkZXRhaWwYCSABKAsyGC5zdG9uZXdpc2UudjEuTW92ZURldGFpbEIHCgVfZ2FpbkIOCgxfcmVtb3ZlZF9zdW0i/\
AEKDE1vdmVBbmFseXNpcxIgCgRtb3ZlGAEgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUSEQoEZ2FpbhgCIAEoEkgAiAEBEhIKBXZhbHVlGAMgASgSSAGIAQESJAoGd2lubmVyGAQgASgOMhQuc3RvbmV3aXNlLnYxL\
ldpbm5lchITCgZyZWdyZXQYBSABKBJIAogBARIUCgdvcHRpbWFsGAYgASgISAOIAQESKAoGZGV0YWlsGAcgASgLMhguc3RvbmV3aXNlLnYxLk1vdmVEZXRhaWxCBwoFX2dhaW5CCAoGX3ZhbHVlQgkKB19yZWdyZ\
XRCCgoIX29wdGltYWwihwEKCk1vdmVEZXRhaWwSEAoIbm90YXRpb24YASABKAkSDQoFd29yZHMYAiABKAkSKAoGZ3JvdXBzGAMgAygLMhguc3RvbmV3aXNlLnYxLlN0b25lR3JvdXASGwoObGVmdG1vc3RfdmFsd\
WUYBCABKBJIAIgBAUIRCg9fbGVmdG1vc3RfdmFsdWUibAoKU3RvbmVHcm91cBIiCgZzdG9uZXMYASABKAsyEi5zdG9uZXdpc2UudjEuU3BhbhIgCgRyb2xlGAIgASgOMhIuc3RvbmV3aXNlLnYxLlJvbGUSEAoDc\
3VtGAMgASgSSACIAQFCBgoEX3N1bSKbAgoKVGFibGVFbnRyeRIlCglyZW1haW5pbmcYASABKAsyEi5zdG9uZXdpc2UudjEuU3BhbhIVCghtYXhfdGFrZRgCIAEoDUgAiAEBEhAKA25ldBgDIAEoEkgBiAEBEiUKC\
WJlc3RfbW92ZRgEIAEoCzISLnN0b25ld2lzZS52MS5Nb3ZlEhUKCG1pbl90YWtlGAUgASgNSAKIAQESJQoHdG9fbW92ZRgGIAEoDjIULnN0b25ld2lzZS52MS5QbGF5ZXISDgoGY29sdW1uGAcgASgJEiYKBW1vd\
mVzGAggAygLMhcuc3RvbmV3aXNlLnYxLlRhYmxlTW92ZUILCglfbWF4X3Rha2VCBgoEX25ldEILCglfbWluX3Rha2UirQEKCVRhYmxlTW92ZRIgCgRtb3ZlGAEgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUSEQoEZ\
2FpbhgCIAEoEkgAiAEBEhEKBG5leHQYAyABKA1IAYgBARISCgV3b3J0aBgEIAEoEkgCiAEBEigKBmRldGFpbBgFIAEoCzIYLnN0b25ld2lzZS52MS5Nb3ZlRGV0YWlsQgcKBV9nYWluQgcKBV9uZXh0QggKBl93b\
3J0aCKzAQoNUmV2aWV3ZWRSb3VuZBIiCgVyb3VuZBgBIAEoCzITLnN0b25ld2lzZS52MS5Sb3VuZBITCgZyZWdyZXQYAiABKBJIAIgBARImCgd2ZXJkaWN0GAMgASgOMhUuc3RvbmV3aXNlLnYxLlZlcmRpY3QSJ\
QoJYmVzdF9tb3ZlGAQgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUSDwoHY29tbWVudBgFIAEoCUIJCgdfcmVncmV0IksKCkZpcnN0RXJyb3ISFAoMcm91bmRfbnVtYmVyGAEgASgNEicKCnJlZnV0YXRpb24YAiADK\
AsyEy5zdG9uZXdpc2UudjEuUm91bmQiaAoMUGxheWVyUmV2aWV3EhkKDHRvdGFsX3JlZ3JldBgBIAEoEkgAiAEBEhoKDW9wdGltYWxfY291bnQYAiABKA1IAYgBAUIPCg1fdG90YWxfcmVncmV0QhAKDl9vcHRpb\
WFsX2NvdW50KkUKBlBsYXllchIWChJQTEFZRVJfVU5TUEVDSUZJRUQQABIQCgxQTEFZRVJfRklSU1QQARIRCg1QTEFZRVJfU0VDT05EEAIqVgoGV2lubmVyEhYKEldJTk5FUl9VTlNQRUNJRklFRBAAEhAKDFdJT\
k5FUl9GSVJTVBABEhEKDVdJTk5FUl9TRUNPTkQQAhIPCgtXSU5ORVJfRFJBVxADKl4KBFJvbGUSFAoQUk9MRV9VTlNQRUNJRklFRBAAEhAKDFJPTEVfV0FJVElORxABEg0KCVJPTEVfS0VQVBACEg4KClJPTEVfV\
EFLRU4QAxIPCgtST0xFX1RIUk9XThAEKmQKB1ZlcmRpY3QSFwoTVkVSRElDVF9VTlNQRUNJRklFRBAAEhMKD1ZFUkRJQ1RfT1BUSU1BTBABEhYKElZFUkRJQ1RfSU5BQ0NVUkFDWRACEhMKD1ZFUkRJQ1RfQkxVT\
kRFUhADQnsKEGNvbS5zdG9uZXdpc2UudjFCCVBsYXlQcm90b1ABWiZzdG9uZXdpc2UvZ2VuL3N0b25ld2lzZS92MTtzdG9uZXdpc2V2MaICA1NXWKoCDFN0b25ld2lzZS5WMcoCDFN0b25ld2lzZVxWMeoCDVN0b\
25ld2lzZTo6VjFiBnByb3RvMw",[Cn]);var Ci=ie("CiNzdG9uZXdpc2UvdjEvYW5hbHlzaXNfc2VydmljZS5wcm90bxIMc3RvbmV3aXNlLnYxIlMKDFNvbHZlUmVxdWVzdBIgCgRnYW1lGAEgASgLMhIuc3RvbmV3aXNlLnYxLkdhbWUSIQoFbW92ZXMYA\
iADKAsyEi5zdG9uZXdpc2UudjEuTW92ZSKIAQoNU29sdmVSZXNwb25zZRIoCghwb3NpdGlvbhgBIAEoCzIWLnN0b25ld2lzZS52MS5Qb3NpdGlvbhImCgdvdXRjb21lGAIgASgLMhUuc3RvbmV3aXNlLnYxLk91d\
GNvbWUSJQoJYmVzdF9tb3ZlGAMgASgLMhIuc3RvbmV3aXNlLnYxLk1vdmUikwIKDkV4cGxhaW5SZXF1ZXN0EiAKBGdhbWUYASABKAsyEi5zdG9uZXdpc2UudjEuR2FtZRIhCgVtb3ZlcxgCIAMoCzISLnN0b25ld\
2lzZS52MS5Nb3ZlEhYKCW1heF9tb3ZlcxgDIAEoDUgAiAEBEhcKCm1heF9yb3VuZHMYBCABKA1IAYgBARIVCg1pbmNsdWRlX3RhYmxlGAUgASgIEhYKDmluY2x1ZGVfZ3JlZWR5GAYgASgIEhMKC3dob2xlX3RhY\
mxlGAcgASgIEhEKCW9taXRfdGV4dBgIIAEoCBIXCg9pbmNsdWRlX2RldGFpbHMYCSABKAhCDAoKX21heF9tb3Zlc0INCgtfbWF4X3JvdW5kcyKzBAoPRXhwbGFpblJlc3BvbnNlEigKCHBvc2l0aW9uGAEgASgLM\
hYuc3RvbmV3aXNlLnYxLlBvc2l0aW9uEiYKB291dGNvbWUYAiABKAsyFS5zdG9uZXdpc2UudjEuT3V0Y29tZRIPCgdzdW1tYXJ5GAMgASgJEikKBW1vdmVzGAQgAygLMhouc3RvbmV3aXNlLnYxLk1vdmVBbmFse\
XNpcxIdChBsZWdhbF9tb3ZlX2NvdW50GAUgASgNSACIAQESHwoSb3B0aW1hbF9tb3ZlX2NvdW50GAYgASgNSAGIAQESIQoEbGluZRgHIAMoCzITLnN0b25ld2lzZS52MS5Sb3VuZBIbCg5saW5lX3RydW5jYXRlZ\
BgIIAEoCEgCiAEBEhIKCnJlY3VycmVuY2UYCSABKAkSJwoFdGFibGUYCiADKAsyGC5zdG9uZXdpc2UudjEuVGFibGVFbnRyeRIoCgtncmVlZHlfbGluZRgLIAMoCzITLnN0b25ld2lzZS52MS5Sb3VuZBItCg5nc\
mVlZHlfb3V0Y29tZRgMIAEoCzIVLnN0b25ld2lzZS52MS5PdXRjb21lEg0KBXJ1bGVzGA0gASgJEhsKDmxlZnRtb3N0X3ZhbHVlGA4gASgSSAOIAQFCEwoRX2xlZ2FsX21vdmVfY291bnRCFQoTX29wdGltYWxfb\
W92ZV9jb3VudEIRCg9fbGluZV90cnVuY2F0ZWRCEQoPX2xlZnRtb3N0X3ZhbHVlIucBCg1SZXBsYXlSZXF1ZXN0EiAKBGdhbWUYASABKAsyEi5zdG9uZXdpc2UudjEuR2FtZRIhCgVtb3ZlcxgCIAMoCzISLnN0b\
25ld2lzZS52MS5Nb3ZlEhgKC3N0YXJ0X3JvdW5kGAMgASgNSACIAQESHwoScm91bmRzX3Blcl9tZXNzYWdlGAQgASgNSAGIAQESFgoOb21pdF9uYXJyYXRpb24YBSABKAgSFwoPaW5jbHVkZV9kZXRhaWxzGAYgA\
SgIQg4KDF9zdGFydF9yb3VuZEIVChNfcm91bmRzX3Blcl9tZXNzYWdlIl0KDlJlcGxheVJlc3BvbnNlEiMKBnJvdW5kcxgBIAMoCzITLnN0b25ld2lzZS52MS5Sb3VuZBImCgdvdXRjb21lGAIgASgLMhUuc3Rvb\
mV3aXNlLnYxLk91dGNvbWUimQEKDVJldmlld1JlcXVlc3QSIAoEZ2FtZRgBIAEoCzISLnN0b25ld2lzZS52MS5HYW1lEiEKBW1vdmVzGAIgAygLMhIuc3RvbmV3aXNlLnYxLk1vdmUSEQoJb21pdF90ZXh0GAMgA\
SgIEhcKD3N0b3BfYXRfaWxsZWdhbBgEIAEoCBIXCg9pbmNsdWRlX2RldGFpbHMYBSABKAgimgIKDlJldmlld1Jlc3BvbnNlEisKBnJvdW5kcxgBIAMoCzIbLnN0b25ld2lzZS52MS5SZXZpZXdlZFJvdW5kEi0KC\
2ZpcnN0X2Vycm9yGAIgASgLMhguc3RvbmV3aXNlLnYxLkZpcnN0RXJyb3ISKwoHcGxheWVycxgDIAMoCzIaLnN0b25ld2lzZS52MS5QbGF5ZXJSZXZpZXcSKAoIcG9zaXRpb24YBCABKAsyFi5zdG9uZXdpc2Uud\
jEuUG9zaXRpb24SJgoHb3V0Y29tZRgFIAEoCzIVLnN0b25ld2lzZS52MS5PdXRjb21lEi0KDGlsbGVnYWxfbW92ZRgGIAEoCzIXLnN0b25ld2lzZS52MS5JdGVtRXJyb3IiowEKEUNob29zZU1vdmVSZXF1ZXN0E\
iAKBGdhbWUYASABKAsyEi5zdG9uZXdpc2UudjEuR2FtZRIhCgVtb3ZlcxgCIAMoCzISLnN0b25ld2lzZS52MS5Nb3ZlEhUKCHN0cmVuZ3RoGAMgASgNSACIAQESDAoEc2VlZBgEIAEoBBIXCg9pbmNsdWRlX2Rld\
GFpbHMYBSABKAhCCwoJX3N0cmVuZ3RoIkAKEkNob29zZU1vdmVSZXNwb25zZRIqCgZjaG9pY2UYASABKAsyGi5zdG9uZXdpc2UudjEuTW92ZUFuYWx5c2lzIkEKEUJhdGNoU29sdmVSZXF1ZXN0EiwKCHJlcXVlc\
3RzGAEgAygLMhouc3RvbmV3aXNlLnYxLlNvbHZlUmVxdWVzdCJAChJCYXRjaFNvbHZlUmVzcG9uc2USKgoHcmVzdWx0cxgBIAMoCzIZLnN0b25ld2lzZS52MS5CYXRjaFJlc3VsdCJyCgtCYXRjaFJlc3VsdBIvC\
ghzb2x1dGlvbhgBIAEoCzIbLnN0b25ld2lzZS52MS5Tb2x2ZVJlc3BvbnNlSAASKAoFZXJyb3IYAiABKAsyFy5zdG9uZXdpc2UudjEuSXRlbUVycm9ySABCCAoGcmVzdWx0IkUKE0JhdGNoRXhwbGFpblJlcXVlc\
3QSLgoIcmVxdWVzdHMYASADKAsyHC5zdG9uZXdpc2UudjEuRXhwbGFpblJlcXVlc3QiRAoUQmF0Y2hFeHBsYWluUmVzcG9uc2USLAoHcmVzdWx0cxgBIAMoCzIbLnN0b25ld2lzZS52MS5FeHBsYWluUmVzdWx0I\
nkKDUV4cGxhaW5SZXN1bHQSNAoLZXhwbGFuYXRpb24YASABKAsyHS5zdG9uZXdpc2UudjEuRXhwbGFpblJlc3BvbnNlSAASKAoFZXJyb3IYAiABKAsyFy5zdG9uZXdpc2UudjEuSXRlbUVycm9ySABCCAoGcmVzd\
Wx0IkMKEkJhdGNoUmV2aWV3UmVxdWVzdBItCghyZXF1ZXN0cxgBIAMoCzIbLnN0b25ld2lzZS52MS5SZXZpZXdSZXF1ZXN0IkIKE0JhdGNoUmV2aWV3UmVzcG9uc2USKwoHcmVzdWx0cxgBIAMoCzIaLnN0b25ld\
2lzZS52MS5SZXZpZXdSZXN1bHQicgoMUmV2aWV3UmVzdWx0Ei4KBnJldmlldxgBIAEoCzIcLnN0b25ld2lzZS52MS5SZXZpZXdSZXNwb25zZUgAEigKBWVycm9yGAIgASgLMhcuc3RvbmV3aXNlLnYxLkl0ZW1Fc\
nJvckgAQggKBnJlc3VsdCLTAgoPR2VuZXJhdGVSZXF1ZXN0EgwKBGtpbmQYASABKAkSFQoIbWF4X3Rha2UYAiABKA1IAIgBARIOCgZsZW5ndGgYAyABKA0SEQoJbWluX3ZhbHVlGAQgASgSEhEKCW1heF92YWx1Z\
RgFIAEoEhIMCgRzZWVkGAYgASgEEhMKC3N0YXJ0X2luZGV4GAcgASgEEhIKBWNvdW50GAggASgNSAGIAQESJAoGd2lubmVyGAkgASgOMhQuc3RvbmV3aXNlLnYxLldpbm5lchIUCgxncmVlZHlfZmFpbHMYCiABK\
AgSGAoQdW5pcXVlX2Jlc3RfbW92ZRgLIAEoCBImCgVydWxlcxgMIAEoCzIXLnN0b25ld2lzZS52MS5UYWtlUnVsZXMSGQoRbWluX2dyZWVkeV9yZWdyZXQYDSABKARCCwoJX21heF90YWtlQggKBl9jb3VudCI5C\
hBHZW5lcmF0ZVJlc3BvbnNlEiUKB3B1enpsZXMYASADKAsyFC5zdG9uZXdpc2UudjEuUHV6emxlIncKBlB1enpsZRISCgVpbmRleBgBIAEoBEgAiAEBEiAKBGdhbWUYAiABKAsyEi5zdG9uZXdpc2UudjEuR2FtZ\
RItCghzb2x1dGlvbhgDIAEoCzIbLnN0b25ld2lzZS52MS5Tb2x2ZVJlc3BvbnNlQggKBl9pbmRleCISChBMaXN0R2FtZXNSZXF1ZXN0IngKEUxpc3RHYW1lc1Jlc3BvbnNlEiUKBWdhbWVzGAEgAygLMhYuc3Rvb\
mV3aXNlLnYxLkdhbWVJbmZvEg8KB3ZlcnNpb24YAiABKAkSKwoIcHJvYmxlbXMYAyADKAsyGS5zdG9uZXdpc2UudjEuUHJvYmxlbUluZm8igAIKCEdhbWVJbmZvEgwKBGtpbmQYASABKAkSDQoFdGl0bGUYAiABK\
AkSDQoFcnVsZXMYAyABKAkSDwoHYWxpYXNlcxgEIAMoCRIUCgxwbGF5ZXJfY291bnQYBSABKA0SIwoHZXhhbXBsZRgGIAEoCzISLnN0b25ld2lzZS52MS5HYW1lEigKBmxpbWl0cxgHIAEoCzIYLnN0b25ld2lzZ\
S52MS5HYW1lTGltaXRzEicKCHZhcmlhbnRzGAggAygLMhUuc3RvbmV3aXNlLnYxLlZhcmlhbnQSKQoHb3B0aW9ucxgJIAMoCzIYLnN0b25ld2lzZS52MS5PcHRpb25JbmZvIk4KCk9wdGlvbkluZm8SDAoEbmFtZ\
RgBIAEoCRITCgtwbGFjZWhvbGRlchgCIAEoCRIMCgRoZWxwGAMgASgJEg8KB2Nob2ljZXMYBCADKAkiKQoKR2FtZU9wdGlvbhIMCgRuYW1lGAEgASgJEg0KBXZhbHVlGAIgASgJIoQBCgtQcm9ibGVtSW5mbxIMC\
gRuYW1lGAEgASgJEg0KBXRpdGxlGAIgASgJEgwKBGtpbmQYAyABKAkSKQoHb3B0aW9ucxgEIAMoCzIYLnN0b25ld2lzZS52MS5HYW1lT3B0aW9uEg8KB2V4YW1wbGUYBSADKBISDgoGYW5zd2VyGAYgASgJIioKB\
1ZhcmlhbnQSDQoFYWxpYXMYASABKAkSEAoIbWF4X3Rha2UYAiABKA0iTAoKR2FtZUxpbWl0cxISCgptYXhfbGVuZ3RoGAEgASgNEhcKD21heF9sb25nX2xlbmd0aBgCIAEoDRIRCglsb25nX3Jvd3MYAyABKAkim\
AEKD1JlYWRHYW1lUmVxdWVzdBIMCgRuYW1lGAEgASgJEikKB29wdGlvbnMYAiADKAsyGC5zdG9uZXdpc2UudjEuR2FtZU9wdGlvbhIQCgNyb3cYAyABKAlIAIgBARITCgtjb3VudF9maXJzdBgEIAEoCBIOCgZjb\
2x1bW4YBSABKAkSDQoFbW92ZXMYBiABKAlCBgoEX3JvdyKYAQoQUmVhZEdhbWVSZXNwb25zZRIgCgRnYW1lGAEgASgLMhIuc3RvbmV3aXNlLnYxLkdhbWUSIQoFbW92ZXMYAiADKAsyEi5zdG9uZXdpc2UudjEuT\
W92ZRINCgVub3RlcxgDIAMoCRIwCgxwcmVzZW50YXRpb24YBCABKAsyGi5zdG9uZXdpc2UudjEuUHJlc2VudGF0aW9uIq4BCgxQcmVzZW50YXRpb24SDQoFdGl0bGUYASABKAkSDQoFcnVsZXMYAiABKAkSEAoIb\
m90YXRpb24YAyABKAkSDgoGbGVnZW5kGAQgASgJEhEKBHJpbmcYBSABKAhIAIgBARIaCg1jb3VudHNfcG9pbnRzGAYgASgISAGIAQESFAoMdGFibGVfbGVnZW5kGAcgASgJQgcKBV9yaW5nQhAKDl9jb3VudHNfc\
G9pbnRzMpMHCg9BbmFseXNpc1NlcnZpY2USRQoFU29sdmUSGi5zdG9uZXdpc2UudjEuU29sdmVSZXF1ZXN0Ghsuc3RvbmV3aXNlLnYxLlNvbHZlUmVzcG9uc2UiA5ACARJLCgdFeHBsYWluEhwuc3RvbmV3aXNlL\
nYxLkV4cGxhaW5SZXF1ZXN0Gh0uc3RvbmV3aXNlLnYxLkV4cGxhaW5SZXNwb25zZSIDkAIBEkoKBlJlcGxheRIbLnN0b25ld2lzZS52MS5SZXBsYXlSZXF1ZXN0Ghwuc3RvbmV3aXNlLnYxLlJlcGxheVJlc3Bvb\
nNlIgOQAgEwARJICgZSZXZpZXcSGy5zdG9uZXdpc2UudjEuUmV2aWV3UmVxdWVzdBocLnN0b25ld2lzZS52MS5SZXZpZXdSZXNwb25zZSIDkAIBElQKCkNob29zZU1vdmUSHy5zdG9uZXdpc2UudjEuQ2hvb3NlT\
W92ZVJlcXVlc3QaIC5zdG9uZXdpc2UudjEuQ2hvb3NlTW92ZVJlc3BvbnNlIgOQAgESVAoKQmF0Y2hTb2x2ZRIfLnN0b25ld2lzZS52MS5CYXRjaFNvbHZlUmVxdWVzdBogLnN0b25ld2lzZS52MS5CYXRjaFNvb\
HZlUmVzcG9uc2UiA5ACARJcCgxCYXRjaEV4cGxhaW4SIS5zdG9uZXdpc2UudjEuQmF0Y2hFeHBsYWluUmVxdWVzdBoiLnN0b25ld2lzZS52MS5CYXRjaEV4cGxhaW5SZXNwb25zZSIDkAIBMAESWQoLQmF0Y2hSZ\
XZpZXcSIC5zdG9uZXdpc2UudjEuQmF0Y2hSZXZpZXdSZXF1ZXN0GiEuc3RvbmV3aXNlLnYxLkJhdGNoUmV2aWV3UmVzcG9uc2UiA5ACATABEk4KCEdlbmVyYXRlEh0uc3RvbmV3aXNlLnYxLkdlbmVyYXRlUmVxd\
WVzdBoeLnN0b25ld2lzZS52MS5HZW5lcmF0ZVJlc3BvbnNlIgOQAgESUQoJTGlzdEdhbWVzEh4uc3RvbmV3aXNlLnYxLkxpc3RHYW1lc1JlcXVlc3QaHy5zdG9uZXdpc2UudjEuTGlzdEdhbWVzUmVzcG9uc2UiA\
5ACARJOCghSZWFkR2FtZRIdLnN0b25ld2lzZS52MS5SZWFkR2FtZVJlcXVlc3QaHi5zdG9uZXdpc2UudjEuUmVhZEdhbWVSZXNwb25zZSIDkAIBQoYBChBjb20uc3RvbmV3aXNlLnYxQhRBbmFseXNpc1NlcnZpY\
2VQcm90b1ABWiZzdG9uZXdpc2UvZ2VuL3N0b25ld2lzZS92MTtzdG9uZXdpc2V2MaICA1NXWKoCDFN0b25ld2lzZS5WMcoCDFN0b25ld2lzZVxWMeoCDVN0b25ld2lzZTo6VjFiBnByb3RvMw",[Oi,Cn,Li]);var pr=oe(Ci,2);var Rt=gi(Ci,0);var Vi="stonewise-token",Mt=new Ze(0);function kt(){Mt.set(Mt.value+1)}function Gi(e){try{return e(sessionStorage)}catch{return}}var fr=Gi(e=>e.getItem(Vi))??"";
function Ot(){return fr!==""}function Ui(e){fr=e,Gi(t=>t.setItem(Vi,e)),kt()}var xm=e=>t=>(Ot()&&t.header.set("authorization",`Bearer ${fr}`),e(t)),qe=new URL("\
.",location.href),U=nr(Rt,mr({baseUrl:qe.href,useBinaryFormat:!0,interceptors:[xm]}));function ue(e){let[t,n]=R(),[o,r]=R(),s=te(Mt),a=e!==void 0&&t?.question===e;return H(()=>{if(!e||a)return;let i=new AbortController,{signal:u}=i;return e(u).then(
c=>u.aborted||n({question:e,value:c}),c=>u.aborted||r({question:e,attempts:s,error:c})),()=>i.abort()},[e,a,s]),{value:a?t.value:void 0,latest:t?.value,error:o?.
question===e&&o?.attempts===s?o.error:void 0}}function et(){let e=W(void 0),[t,n]=R({isRunning:!1}),[o]=R(()=>()=>{e.current?.abort(),n({isRunning:!1})});return J(
()=>F.listen(o),[o]),J(()=>Mt.listen(o),[o]),J(()=>()=>e.current?.abort(),[]),{run:s=>{e.current?.abort(),e.current=new AbortController;let{signal:a}=e.current;
n({isRunning:!0}),s(a).then(i=>a.aborted||L(i),i=>a.aborted||n({isRunning:!1,error:i}))},cancel:o,isRunning:t.isRunning,error:t.error}}function Fi(e){return new Promise(
t=>setTimeout(t,e))}function I(e){if(e===void 0)throw new Error("the server's reply is incomplete");return e}var re=e=>e<0n?-e:e,pe=e=>e.replaceAll("_","-");function ge(e){return e?.kind.value?.values??[]}function Bi(e,t){return I(e.games.find(n=>n.example?.kind.case===
t?.kind.case))}function dr(e){return e?.options.map(({name:t,value:n})=>({name:pe(t),value:n}))??[]}async function Di(e,t,n){let o=t.game?void 0:e.problems.find(
({name:i})=>i===t.problem),r=t.game||pe(I(o??e.games[0]).kind),s=await U.readGame({name:r},{signal:n}),a=o?.example??ge(Bi(e,s.game).example);return{game:r,options:o?
dr(o):t.options,row:t.row??a.join(",")}}async function Pi(e,t,n){let o=t.row?.replaceAll(","," ")||void 0,r=await U.readGame({name:t.game,options:t.options,row:o},
{signal:n}),s=I(r.game),a=ge(s);return{written:t,info:Bi(e,s),game:s,presentation:I(r.presentation),values:a,heaviest:a.reduce((i,u)=>re(u)>i?re(u):i,0n),knownMoves:new Map}}
async function Vn(e,t,n){if(t.some(o=>!e.knownMoves.has(o))){let{game:o,options:r}=e.written,{moves:s}=await U.readGame({name:o,options:r,moves:t.join(" ")},{signal:n});
t.forEach((a,i)=>e.knownMoves.set(a,I(s[i])))}return t.map(o=>I(e.knownMoves.get(o)))}function O(e){return e.info.playerCount===1}var B=(e=0n)=>String(e).replace("-","\u2212"),Gn=(e=0n)=>e<0n?B(e):`+${e}`,P=e=>e.charAt(0).toUpperCase()+e.slice(1),Ue=e=>P(e)+(/[.?!]$/.test(e)?"":".");function he(e,t){
return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}var K=e=>e===2?"second":"first";function Un(e,t){return t===(e===2?2:1)}function Lt(e,t=0n){return e.presentation.
countsPoints?` by ${re(t)}`:""}function tt(e,{value:t,winner:n}){return O(e)?`the score is ${B(t)}`:n===3?"it is a draw":`the ${n===1?"first":"second"} player w\
ins${Lt(e,t)}`}function Ne(e,t=0n){return e.presentation.countsPoints?`, for ${B(t)} point${t===1n?"":"s"}`:""}var Am=new Intl.Collator("en",{numeric:!0}),Fn=(e,t)=>Am.
compare(e,t);var Tm=Symbol.for("pv"),Rm=0;function l(e,t,n,o,r,s){t||(t={});var a,i,u=t;if("ref"in u&&typeof e!="function")for(i in u={},t)i=="ref"?a=t[i]:u[i]=t[i];var c={type:e,props:u,key:n,ref:a,__k:null,
__:null,__b:0,__e:null,__c:null,constructor:Tm,__v:--Rm,__i:-1,__u:0};return(r||s)&&(c.__source=r,c.__self=s),k.vnode&&k.vnode(c),c}var Mm={start:"M5 4h2v12H5zM16 4v12l-8-6z",back:"M13 3.5 6.5 10l6.5 6.5 1.4-1.4L9.3 10l5.1-5.1z",forward:"M7 3.5 13.5 10 7 16.5l-1.4-1.4 5.1-5.1-5.1-5.1z",end:"\
M13 4h2v12h-2zM4 4v12l8-6z",play:"M6 3.5v13L17 10z",stop:"M5 4h3.5v12H5zM11.5 4H15v12h-3.5z"};function M({onClick:e,children:t,icon:n,label:o,primary:r,unavailable:s}){
return l("button",{type:"button",class:r?"button primary":"button","aria-label":o,title:o,"aria-disabled":s,onClick:()=>s||e(),children:[n&&l("svg",{viewBox:"0 \
0 20 20","aria-hidden":"true",children:l("path",{d:Mm[n]})}),t]})}var hr=e=>P(e.replace(/[-_]/g," "));function br(e,t=[]){let[,n="",o,r=e]=/^([a-z_.]+)(?:\[(\d+)\])?: (.*)$/s.exec(e)??[],s=r.replaceAll("count_first","\u201CThe firs\
t number is a count\u201D");if(n==="moves"&&o)return Ue(`move ${Number(o)+1}: ${s}`);let a=n==="options"?t[Number(o)]:void 0;return Ue(a?`${hr(a.name)}: ${s}`:s)}
function z({error:e,options:t,canRetry:n,children:o}){if(e===void 0)return null;let{code:r,rawMessage:s,details:a}=A.from(e);if(r===N.Unauthenticated)return l(Om,
{});let i=a.length>0,u=i&&(r===N.InvalidArgument||r===N.ResourceExhausted);return l("div",{class:"notice failure",children:[l("p",{role:"alert",children:i?br(s,
t):km(r)}),u?o:n&&l(M,{onClick:kt,children:"Try again"})]})}function km(e){return e===N.PermissionDenied?`The server takes no calls from this address. Start it \
with --cors-origin ${location.origin} to allow them.`:"The server is not answering. Check that stonewise is still running, then try again."}function Om(){let[e,
t]=R("");return l("form",{class:"notice",onSubmit:o=>{o.preventDefault(),Ui(e.trim())},children:[l("p",{role:"alert",children:[Ot()?"The server did not accept t\
hat token.":"This server needs a token."," It is kept in this tab only, and never in the address."]}),l("input",{type:"password","aria-label":"Token",autocomplete:"\
off",required:!0,pattern:"\\s*[!-~]+\\s*",value:e,onInput:o=>t(o.currentTarget.value)}),l("button",{class:"button primary",children:"Use this token"})]})}function Fe(e){let[t,n]=R(),o=t?.owner===e?t?.pointed:void 0;return[o,r=>r===o||n({owner:e,pointed:r})]}function Bn({setup:e,position:t,names:n=["First player","Second player"]}){return l("dl",{class:"scores",children:t.scores.map((o,r)=>{let s=r===0?1:2,a=!O(e)&&
t.toMove===s;return l("div",{class:`${K(s)} ${a?"to-move":""}`,children:[l("dt",{children:O(e)?"Score so far":n[r]}),l("dd",{children:[e.presentation.countsPoints&&
l("b",{children:B(o)})," ",a&&l("small",{children:"to move"})]})]},s)})})}function be(){let e=W(null),[t,n]=R(0);return H(()=>{let o=()=>n(e.current?.clientWidth??0),r=new ResizeObserver(o);return e.current&&r.observe(e.current),o(),()=>r.
disconnect()},[]),[e,t]}var Lm=120,yr=16,vr=2e3;async function Zi(e,t,n){let o=await Vn(e,t,n),r={game:e.game,moves:o,includeDetails:!0},s=o.length>0&&o.length<=vr,[a,i]=await Promise.
all([U.explain({...r,maxMoves:Lm,maxRounds:yr},{signal:n}),s?U.review(r,{signal:n}):void 0]),[u,c]=[I(a.position),I(a.outcome)],m=i?.rounds.map(f=>I(f.round))??
[];return{setup:e,written:t,moves:o,position:u,outcome:c,explanation:a,review:i,played:m}}function T(e){return I(e.detail)}function Be(e,t){L({moves:[...e.written,
T(t).notation]})}var Er=6,Xi=e=>({start:e?.start??0,end:e?.end??0});function Ie(e,t,n,o=[]){let r=t.groups.map(({stones:s,role:a,sum:i})=>({...Xi(s),role:a,sum:i}));return{setup:e,
groups:r,leftmostValue:t.leftmostValue,mover:n,played:o}}function nt({setup:e,position:t,explanation:n,played:o},r){if(r)return Ie(e,r,t.toMove,o);let s=[{...Xi(
t.remaining),role:1}].filter(({start:a,end:i})=>a<i);return{setup:e,groups:s,leftmostValue:n.leftmostValue,mover:t.toMove,played:o}}function Dn(e,t,n){let{start:o=0,
end:r=0}=e??{};return(t-o+n)%n<r-o}function Ae(e){return e.groups.reduce((t,{start:n,end:o})=>t+o-n,0)}function Ct(e){return e.setup.presentation.ring===!0&&Ae(
e)<e.setup.values.length}function Pn({played:e,setup:t},{index:n,group:o}){let r=o?void 0:e.find(({removed:s})=>Dn(s,n,t.values.length));return r?.detail?.groups.
some(({role:s})=>s===3)?r.player:0}function Wi({setup:{values:e},groups:t,leftmostValue:n},o,r){let s=o%e.length;return{index:s,group:r,value:(s===t[0]?.start?n:
void 0)??e[s]??0n}}function Zn(e){let{values:t}=e.setup;return t.map((n,o)=>Wi(e,o,e.groups.find(r=>Dn(r,o,t.length))))}function Vt(e,t){let n=Ae(e);return e.groups.
flatMap((o,r)=>{let s=(f,h)=>Array.from({length:h},(p,g)=>Wi(e,f+g,o)),a=o.end-o.start,i=r===0?Math.floor(t/2):Math.ceil(t/2),u=Math.max(i,t-(n-a));if(a<=u)return s(
o.start,a);let[c,m]=[Math.ceil((u-1)/2),Math.floor((u-1)/2)];return[...s(o.start,c),{hidden:a-c-m,group:o},...s(o.end-m,m)]})}var Gt=.64,Cm=4,Ki=136,Xn=15,Yi=13,Vm=12,Gm=380,Um=26,Fm=60,_r=18;function Nr({setup:e,leftmostValue:t=0n}){return e.presentation.countsPoints?(Math.max(String(
e.heaviest).length,String(re(t)).length)+1)*Gt:0}function $i(e,t,n=1/0){let o=Math.min(Math.min(t,Ki)*.45,n);return{slot:t,radius:o,font:Math.min(Math.max(o*.66,
Xn),(t-10)/Nr(e))}}function Wn(e,t,n=!1){let o=Nr(e),r=Math.max(40,o*(o>8?Vm:Xn)+10),s=e.setup.presentation.ring===!0;return(s?Bm(e,t,r):void 0)??Dm(e,t,r,n||s)}
function Bm(e,t,n){let[o,r]=[e.setup.values.length,Math.min(t,Gm)],s=Math.sin(Math.PI/Math.max(o,9)),a=r*s/(1+s);return o<3||a<n?void 0:{shape:"ring",placed:Zn(
e).map((u,c)=>{let[m,f]=[2*Math.PI*c/o,(r-a)/2];return{item:u,x:t/2+f*Math.sin(m),y:r/2-f*Math.cos(m)}}),width:t,height:r,hasIndexes:!0,...$i(e,a)}}function Dm(e,t,n,o){
let r=E=>Math.max(1,Math.floor(t/E)),s=r(n)*Cm,a=e.setup.values.length<=s&&!Ct(e),i=o||!a,u=r(a?n:Math.max(n,64)),c=Ae(e),m=c<=s?c:u*Math.ceil(Er/u),f=a?Zn(e):Vt(
e,m),h=Math.max(1,Math.ceil(f.length/u)),p=Math.max(1,Math.ceil(f.length/h)),g=$i(e,Math.min(Math.max(Ki,n*1.3),t/p),h>1?Um:1/0),[y,b]=[(t-p*g.slot)/2,2*g.radius+
Fm+(i?_r:0)];return{shape:"row",placed:f.map((E,S)=>({item:E,x:y+(S%p+.5)*g.slot,y:Math.floor(S/p)*b+g.radius+2})),width:t,height:h*b,hasIndexes:i,...g}}function zi(e,t){
let n=Math.max(e.setup.presentation.countsPoints?30:17,Nr(e)*Yi+6),o=Math.floor(t/n);if(o<Math.min(Er,Ae(e)))return;let s=e.setup.values.length<=o&&!Ct(e)?Zn(e):
Vt(e,Math.min(o,16)),a=s.map((u,c)=>({item:u,x:(c+.5)*n,y:14})),i=Math.min(13,n/2-1);return{shape:"strip",placed:a,width:s.length*n,height:28,slot:n,radius:i,font:Yi,
hasIndexes:!1}}var Pm=40;function Ji({setup:e},t){let[n]=e.presentation.legend.split(/[ ,]/);return{2:"kept",3:n,4:"thrown"}[t]}function Hi({setup:e},t){return e.presentation.
countsPoints?B(t.sum):he(t.end-t.start,"stone")}function ji(e){let t=Vt(e,Pm),n=e.groups.map(o=>{let r=t.filter(i=>i.group===o).map(i=>"hidden"in i?`${i.hidden}\
 more`:B(i.value)),s=Ji(e,o.role),a=s?[`${s}, ${Hi(e,o)} in all`]:[];return[...e.setup.presentation.countsPoints?r:[],...a].join(", ")});return[`${he(Ae(e),"sto\
ne")} in play`,...n].filter(Boolean).join(". ")}function Zm({scene:e,layout:t},n){if("hidden"in n)return`${n.hidden.toLocaleString("en")} more`;let o=Pn(e,n);if(o)
return o===1?"1st":"2nd";if(t.shape==="ring"&&Ct(e)&&Ae(e)>1){let[r=0,s=0]=[e.groups[0]?.start,e.groups.at(-1)?.end];if(n.index===r)return"L";if(n.index===(s-1)%
e.setup.values.length)return"R"}return t.hasIndexes?String(n.index):""}function Yn({scene:e,layout:t}){let n=e.groups.filter(s=>s.role!==1),o=t.shape==="ring"?Xm:
Wm,r=({x:s,y:a})=>{if(t.shape==="row")return{x:s,y:a+t.radius+16};let[i,u]=[t.width/2-s,t.height/2-a],c=(t.radius+13)/Math.hypot(i,u);return{x:s+i*c,y:a+u*c}};return l(
"g",{class:`labels ${K(e.mover)}`,children:[t.placed.map((s,a)=>l("text",{class:"tag",...r(s),children:Zm({scene:e,layout:t},s.item)},a)),n.map((s,a)=>l(o,{scene:e,
layout:t,group:s,offset:a-(n.length-1)/2},a))]})}function Xm({scene:e,layout:t,group:n,offset:o}){return l(Qi,{scene:e,layout:t,group:n,x:t.width/2,y:t.height/2-
8+o*46})}function Wm({scene:e,layout:t,group:n}){let o=[],r=t.slot/2-5;t.placed.forEach(({item:a,x:i,y:u},c)=>{if(a.group!==n)return;let[m,f]=[o.at(-1),t.placed[c-
1]];m&&f?.item.group===n&&f.y===u?m.right=i+r:o.push({left:i-r,right:i+r,y:u+t.radius+9+(t.hasIndexes?_r:0)})});let s=o.reduce((a,i)=>i.right-i.left>a.right-a.left?
i:a);return l(G,{children:[l("path",{class:n.role===4?"bracket thrown":"bracket",d:o.map(({left:a,right:i,y:u})=>`M${a} ${u}q0 6 6 6H${i-6}q6 0 6 -6`).join("")}),
l(Qi,{scene:e,layout:t,group:n,x:(s.left+s.right)/2,y:s.y+21})]})}function Qi({scene:e,layout:t,group:n,x:o,y:r}){let s=Hi(e,n);return l("g",{class:n.role===4?"\
weight thrown":"weight",children:[l("text",{class:"sum",x:o,y:r,"font-size":s.length>12?13:s.length>6||t.radius<30?17:22,children:s}),l("text",{class:"tag",x:o,
y:r+19,children:Ji(e,n.role)})]})}var Ym={0:"gone",1:"waiting",2:"scored",3:"scored",4:"thrown"},qi=.56,Km=.62,$m=.88;function Ut({scene:e,layout:t}){return l("g",{class:`stones ${t.shape} ${K(e.
mover)}`,children:t.placed.map(({item:n,x:o,y:r})=>"hidden"in n?l("text",{class:"gap",x:o,y:r+(t.shape==="row"?t.radius/3:0),"font-size":t.font,children:"\u2026"},
`gap ${n.group.start}`):l(Jm,{scene:e,layout:t,stone:n,x:o,y:r},n.index))})}function zm({setup:e},t){return!e.presentation.countsPoints||e.heaviest===0n?.8:Math.
min(1,Number(re(t))/Number(e.heaviest))}function Jm({scene:e,layout:t,stone:n,x:o,y:r}){let s=t.shape==="strip";if(s&&!n.group)return l("circle",{class:"dot",cx:o,
cy:r,r:2});let a=e.setup.presentation.countsPoints?B(n.value):"",i=s?t.radius:Math.max(t.font,t.radius*(qi+(1-qi)*zm(e,n.value))),u=Math.min(t.slot/2-1,Math.max(
i,a.length*Gt*t.font/2+t.font/2)),c=i*$m,m=n.group?1:Math.min(1,Math.max(Km,Xn/t.font)),f=Pn(e,n);return l("g",{class:`stone ${Ym[n.group?.role??0]} ${f?`taken ${K(
f)}`:""}`,transform:`translate(${o} ${t.shape==="row"?r+t.radius-c*m:r}) scale(${m})`,"data-index":n.index,children:[t.shape==="row"&&l("ellipse",{class:"shadow",
cy:c,rx:u*.8,ry:3.5}),l("rect",{class:"body",x:-u,y:-c,width:2*u,height:2*c,rx:Math.min(u,i),ry:c}),l("text",{"font-size":t.font,children:a})]})}function Hm(e,t,n){return e.flatMap(r=>{let{stones:s}=T(r).groups.find(({role:a})=>a===3||a===4)??{};return Dn(s,t,n)?{move:r,size:(s?.end??0)-(s?.start??0)}:[]}).
sort((r,s)=>r.size-s.size)[0]?.move}function ot({scene:e,picker:t,indexed:n}){let[o,r]=be(),s=Wn(e,r,n),{length:a}=e.setup.values,i=s.placed.some(({item:m})=>"h\
idden"in m)?void 0:t,u=({target:m})=>{let f=m.closest(".stone")?.getAttribute("data-index");return i&&f?Hm(i.moves,Number(f),a):void 0},c=m=>{let f=u(m);f&&i?.onPick(
f)};return l("div",{class:i?"board pickable":"board",ref:o,children:r>0&&l("svg",{role:"img","aria-label":ji(e),width:r,height:s.height,onClick:c,onPointerMove:m=>i?.
onPoint(u(m)),onPointerLeave:()=>i?.onPoint(void 0),children:[l(Ut,{scene:e,layout:s}),l(Yn,{scene:e,layout:s})]})})}function eu({scene:e,maxWidth:t}){let n=zi(
e,t);return n?l("svg",{class:"strip-frame","aria-hidden":"true",width:n.width,viewBox:`0 0 ${n.width} ${n.height}`,children:l(Ut,{scene:e,layout:n})}):null}var jm=230,tu=480;function rt({setup:e,detail:t,mover:n,width:o,remark:r,children:s,onClick:a,onPoint:i}){let[u,c]=[()=>i?.(!0),()=>i?.(!1)];return l("li",{children:l(
"button",{type:"button",class:o<tu?"move narrow":"move",onClick:a,onPointerMove:u,onPointerLeave:c,onFocus:u,onBlur:c,children:[l("span",{class:"notation",children:t.
notation}),l(eu,{scene:Ie(e,t,n),maxWidth:o-(o<tu?70:jm)}),l("span",{class:"move-words",children:[P(t.words),r]}),l("span",{class:"leads-to",children:s})]})})}var Qm=2e3;async function qm(e,t){let{setup:n,moves:o}=e,r={maxMoves:0,maxRounds:yr,includeGreedy:!0,includeDetails:!0,omitText:!0},s=await U.explain({game:n.game,
moves:o,...r},{signal:t});return{line:s.greedyLine,outcome:I(s.greedyOutcome)}}function ou({study:e}){let[t,n]=R(),o=e.setup.values.length<=Qm||t===e,{value:r,error:s}=ue(
ce(()=>o?qm.bind(null,e):void 0,[e,o])),a=O(e.setup)?"the player":`the ${K(e.position.toMove)} player`;return l("div",{class:"columns even",children:[l("section",
{class:"card","aria-labelledby":"best-game",children:[l("h2",{id:"best-game",children:"The best game"}),l("p",{class:"hint",children:"Every move looks ahead to \
the end."}),l(nu,{study:e,rounds:e.explanation.line,outcome:e.outcome})]}),l("section",{class:"card","aria-labelledby":"greedy-game",children:[l("h2",{id:"greed\
y-game",children:"The greedy game"}),l("p",{class:"hint",children:[P(a)," always grabs the most at once."]}),r&&l(nu,{study:e,rounds:r.line,outcome:r.outcome,remark:ep(
e,r.outcome)}),!o&&l(M,{onClick:()=>n(e),children:"Work it out"}),l(z,{error:s,canRetry:!0})]})]})}function ep({setup:e,outcome:t},n){let o=re(I(t.value)-I(n.value));
return o===0n?"Greed costs nothing here.":e.presentation.countsPoints?`Greed costs ${o}.`:"Greed throws the win away."}function nu({study:{setup:e,written:t},rounds:n,
outcome:o,remark:r}){let[s,a]=be(),i=u=>L({moves:[...t,...n.slice(0,u+1).map(c=>T(c).notation)]});return l(G,{children:[l("ol",{class:"moves line",ref:s,children:n.
map((u,c)=>l(rt,{setup:e,detail:T(u),mover:u.player,width:a,onClick:()=>i(c),children:[!O(e)&&l("small",{children:K(u.player)})," ",e.presentation.countsPoints&&
l("b",{children:Gn(u.gain)})]},c))}),l("p",{class:"ending",children:[!n.at(-1)?.after?.over&&"The game goes on. In the end: ",l("b",{children:[P(tt(e,o)),"."]}),
" ",r]})]})}function Kn({study:e}){let[t,n]=R(""),o=et();return l("form",{class:"typed-move",onSubmit:s=>{s.preventDefault(),o.run(async a=>{let i=[...e.written,...t.split(
/[\s,;]+/).filter(Boolean)],u=await Vn(e.setup,i,a);return await U.solve({game:e.setup.game,moves:u},{signal:a}),a.throwIfAborted(),n(""),{moves:i}})},children:[
l("div",{class:"controls",children:[l("label",{class:"field",children:["Type any move",l("input",{required:!0,size:8,value:t,onInput:s=>n(s.currentTarget.value)})]}),
l("button",{class:"button",children:"Make it"})]}),l("p",{class:"hint",children:Ue(e.setup.presentation.notation)}),l(z,{error:o.error})]})}var ru=8;function su({study:e,onPoint:t}){let{setup:n,position:o,explanation:r}=e,[s,a]=be(),[i,u]=R(!1),{moves:c,legalMoveCount:m=0}=r,f=c.length<m;return l("s\
ection",{class:"card","aria-labelledby":"moves",children:[l("h2",{id:"moves",children:[he(m,"move")," ",!O(n)&&`for the ${K(o.toMove)} player`]}),l("ol",{class:"\
moves",ref:s,children:(i?c:c.slice(0,ru)).map((h,p)=>l(rt,{setup:n,detail:T(h),mover:o.toMove,width:a,remark:Ne(n,h.gain),onClick:()=>Be(e,h),onPoint:g=>t(g?h:void 0),
children:l(tp,{study:e,move:h})},p))}),c.length>ru&&l(M,{onClick:()=>u(!i),children:i?"Show fewer":f?`Show the best ${c.length}`:`Show all ${c.length}`}),f&&l(Kn,
{study:e})]})}function tp({study:{setup:e,position:t},move:n}){let o=Lt(e,n.value),[r,s]=O(e)?[n.optimal?"win":"draw",`Score ${B(n.value)}`]:n.winner===3?["draw",
"Draws"]:Un(t.toMove,n.winner)?["win",`Wins${o}`]:["loss",`Loses${o}`],a=e.presentation.countsPoints?`${n.regret} worse`:"a mistake";return l(G,{children:[l("b",
{class:`badge ${r}`,children:s})," ",l("small",{children:n.optimal?"best":a})]})}var au=24;function op({setup:e,written:t}){let n=W({setup:e,line:t});return(n.current.setup!==e||t.some((o,r)=>o!==n.current.line[r]))&&(n.current={setup:e,line:t}),
n.current.line}function rp(e,t){J(()=>{let n=o=>{o.altKey||o.ctrlKey||o.metaKey||o.shiftKey||o.target.closest("input, select, textarea, dialog")||(o.key==="Arro\
wLeft"&&e(),o.key==="ArrowRight"&&t())};return addEventListener("keydown",n),()=>removeEventListener("keydown",n)})}function iu({study:e,watch:t,onGo:n}){let{written:o,
explanation:r,position:s,review:a}=e,i=op(e),u=i[o.length]??(r.moves[0]&&T(r.moves[0]).notation),c=()=>n(o.slice(0,-1)),m=()=>u!==void 0&&n([...o,u]);rp(c,m);let f=Math.
max(0,o.length-au/2);return l("div",{class:"controls centred",children:[l(M,{icon:"start",label:"To the start",unavailable:o.length===0,onClick:()=>n([])}),l(M,
{icon:"back",label:"One move back",unavailable:o.length===0,onClick:c}),l(M,{icon:"forward",label:"One move on",unavailable:u===void 0,onClick:m}),l(M,{primary:!0,
icon:t.isOn?"stop":"play",unavailable:s.over&&!t.isOn,onClick:t.toggle,children:t.isOn?"Pause":"Watch best play"}),i.length>0&&l("ol",{class:"trail","aria-label":"\
Moves played",children:i.slice(f,f+au).map((h,p)=>{let g=f+p+1,y=a?.rounds[g-1]?.verdict??1;return l("li",{children:l("button",{type:"button",class:g>o.length?"\
undone":"","aria-current":g===o.length?"step":void 0,onClick:()=>n(i.slice(0,g)),children:[l("small",{children:[g,"."]})," ",h,y!==1&&l("small",{children:" mist\
ake"})]})},g)})})]})}var sp=1400,Ir=200;async function*ap({setup:e,moves:t},n){for(let o=t.length+1;;o+=Ir){let r=new AbortController,s={game:e.game,moves:t,startRound:o,roundsPerMessage:Ir,
includeDetails:!0},a=[];for await({rounds:a}of U.replay(s,{signal:AbortSignal.any([n,r.signal])}))break;if(r.abort(),yield*a,a.length<Ir)return}}function uu(e){
let t=W(void 0),[n,o]=R({isOn:!1});J(()=>()=>t.current?.abort(),[]);let r=i=>{t.current?.abort(),o({isOn:!1,error:i})},s=async i=>{let[u,c]=[e.written,!1],m=F.listen(
()=>c||r());i.addEventListener("abort",m);for await(let f of ap(e,i)){o({isOn:!0,round:f}),await Fi(sp),i.throwIfAborted();let h=u===e.written?"pushState":"repl\
aceState";[u,c]=[[...u,T(f).notation],!0],L({moves:u},h),c=!1}},a=()=>{if(n.isOn)return r();t.current=new AbortController;let{signal:i}=t.current;o({isOn:!0}),s(
i).then(()=>i.aborted||r(),u=>i.aborted||r(u))};return{isOn:n.isOn,round:n.round,error:n.error,toggle:a}}function cu({study:e}){let{setup:t,position:n,explanation:o}=e,[r,s]=Fe(e),a=uu(e),i=r??o.moves[0],u=a.round?Ie(t,T(a.round),a.round.player,e.played):nt(e,i&&T(
i));return l(G,{children:[l("section",{class:"card stage","aria-label":"The position",children:[l("div",{class:"stage-top",children:[l(ip,{study:e}),l(Bn,{setup:t,
position:a.round?I(a.round.after):n})]}),l(ot,{scene:u,picker:{moves:o.moves,onPoint:s,onPick:c=>Be(e,c)}}),l("p",{class:"caption","aria-live":a.isOn?"polite":"\
off",children:a.round?.narration??up(e,i)}),l(iu,{study:e,watch:a,onGo:c=>L({moves:c})}),l(z,{error:a.error})]}),l("div",{class:"columns",children:[!n.over&&l(su,
{study:e,onPoint:s}),l("section",{class:"card","aria-labelledby":"why",children:[l("h2",{id:"why",children:"Why"}),l("p",{class:"prose",children:o.summary})]})]}),
!n.over&&l(ou,{study:e})]})}function ip({study:{setup:e,position:t,outcome:n,written:o}}){let s=!O(e)&&e.presentation.countsPoints?` it ends ${n.scores.map(B).join(
" to ")}`:"",a=t.over?"The game is over":`With best play${o.length>0?" from here":""}${s}`;return l("h2",{class:"headline",tabIndex:-1,"aria-live":"polite","ari\
a-atomic":"true",children:[l("small",{children:a})," ",P(tt(e,n))]})}function up({setup:e,explanation:t},n){if(!n)return"No move is left.";let o=t.legalMoveCount===
1?"The only move":t.optimalMoveCount===1?"The best move":"One of the best moves";return`${n.optimal?o:"A weaker move"}: ${T(n).words}${Ne(e,n.gain)}.`}function wr(){return crypto.getRandomValues(new BigUint64Array(1))[0]??0n}function $n(e){return{minValue:ge(e?.example).some(t=>t<0n)?-9n:1n,maxValue:9n}}async function zn(e,t,n,o){
let r=t.kind.value??{},{maxTake:s,rules:a}=r,i={...n,kind:e.kind,maxTake:s,rules:a,seed:wr()},{puzzles:u}=await U.generate(i,{signal:o});return ge(u[0]?.game).join(
",")}var lu={length:"How many stones",minValue:"Smallest value",maxValue:"Largest value"},cp=/^\d{1,9}$/,mu=/^-?(\d{1,18}|10{18})$/;function pu(e,t){let[n,o]=R({}),s=t?.
presentation.countsPoints===!1?{minValue:1n,maxValue:1n}:$n(e),a={length:"8",minValue:String(s.minValue),maxValue:String(s.maxValue),...n},[i,u,c]=[a.length.trim(),
a.minValue.trim(),a.maxValue.trim()],m=cp.test(i)&&mu.test(u)&&mu.test(c);return{texts:a,wish:m?{length:Number(i),minValue:BigInt(u),maxValue:BigInt(c)}:void 0,
set:f=>o({...n,...f})}}function fu({dealing:{texts:e,wish:t,set:n}}){return l("fieldset",{children:[l("legend",{children:"Dealing"}),Object.keys(lu).map(o=>l("l\
abel",{class:"field",children:[lu[o],l("input",{value:e[o],onInput:r=>n({[o]:r.currentTarget.value})})]},o)),!t&&l("p",{class:"hint whole-line",role:"alert",children:"\
To deal, give whole numbers in digits alone: values up to 10^18, and fewer than 10^9 stones."})]})}function xr({game:e,problem:t,options:n,row:o=""}){return{game:e,problem:t,options:n,row:o.replaceAll(","," "),countFirst:!1,column:""}}function gu(e){let[t,n]=R(
()=>xr(e)),[o,r]=R([]),s=et(),a=e.problem+lt(e),i=W(a);H(()=>{i.current!==a&&(i.current=a,n(xr(e)),r([]))},[a,e]);let u=f=>(s.cancel(),n({...t,...f}),{...t,...f});
return{draft:t,notes:o,action:s,edit:u,submit:(f={})=>{let h=u(f),{game:p,options:g,row:y,countFirst:b,column:v}=h;r([]),s.run(async E=>{let S=await U.readGame(
{name:p,options:g,row:y,countFirst:b,column:v},{signal:E});E.throwIfAborted();let _=du(h,ge(S.game).join(","));return i.current=h.problem+lt(_),r(S.notes),_})},
dealRow:(f,h)=>s.run(async p=>{let{game:g}=await U.readGame({name:t.game,options:t.options},{signal:p}),y=du(t,await zn(f,I(g),h,p));return p.throwIfAborted(),n(
xr(y)),y})}}function du({game:e,problem:t,options:n},o){return{game:e,problem:t,options:n,row:o,moves:[],puzzle:!1}}function hu({catalogue:{games:e,problems:t},info:n,draft:o,onChoose:r,onOwnRules:s}){let a=t.find(({name:c})=>c===o.problem),i=a?.name??n?.kind??"",u=c=>{let m=t.
find(({name:y})=>y===c),f=e.find(({kind:y})=>y===(m?.kind??c));if(!f)return;let h=["",(a?.example??ge(n?.example)).join(" ")].includes(o.row.trim()),p={row:(m?.
example??ge(f.example)).join(" "),countFirst:!1,column:""},g=dr(m);r({game:pe(f.kind),problem:m?.name??"",options:g,...h?p:{}}),!m&&f.options.length>1&&s()};return l(
"label",{class:"field game-field",children:["Game",l("select",{value:i,onChange:c=>u(c.currentTarget.value),children:[i===""&&l("option",{value:"",children:"Cho\
ose a game"}),l("optgroup",{label:"Games",children:e.map(({kind:c,title:m})=>l("option",{value:c,children:m},c))}),l("optgroup",{label:"Public problems",children:t.
map(({name:c,title:m})=>l("option",{value:c,children:[c,": ",m]},c))})]})]})}function bu({info:e,options:t,onEdit:n,onApply:o}){if(e.options.length===0)return null;let r=s=>+(s.placeholder==="");return l("fieldset",{class:"wide",children:[
l("legend",{children:"Rules"}),e.options.toSorted((s,a)=>r(s)-r(a)).map(s=>{let a=pe(s.name),i=t.filter(m=>pe(m.name)!==a),u=m=>({problem:"",options:m?[...i,{name:a,
value:m}]:i}),c=t.findLast(m=>!i.includes(m))?.value??"";return l(lp,{option:s,value:c,onEdit:m=>n(u(m)),onApply:m=>o(u(m.trim()))},a)})]})}function lp({option:e,
value:t,onEdit:n,onApply:o}){let[r,s]=[hr(e.name),`hint-${e.name}`],[a]=e.choices;return l("div",{children:[e.placeholder===""?l("label",{class:"check",children:[
l("input",{type:"checkbox","aria-describedby":s,checked:t==="true",onChange:i=>o(i.currentTarget.checked?"true":"")}),r]}):l("label",{class:"field",children:[r,
a===void 0?l("input",{"aria-describedby":s,value:t,onInput:i=>n(i.currentTarget.value),onChange:i=>o(i.currentTarget.value)}):l("select",{"aria-describedby":s,value:t||
a,onChange:i=>o(i.currentTarget.value),children:e.choices.map(i=>l("option",{children:i},i))})]}),l("p",{id:s,class:"hint",children:Ue(e.help)})]})}function yu({catalogue:e,setup:t}){let n=te(F),{draft:o,notes:r,action:s,edit:a,submit:i,dealRow:u}=gu(n),c=e.games.find(({kind:b})=>pe(b)===o.game)??t?.info,m=e.
problems.find(({name:b})=>b===o.problem),f=pu(c,t),[h,p]=R(!1),g=b=>{b.preventDefault(),i()},y=()=>f.wish&&c?u(c,f.wish):p(!0);return l("section",{class:"setup",
"aria-label":"The game and its stones",children:[l("form",{onSubmit:g,noValidate:!0,children:[l("div",{class:"controls",children:[l(hu,{catalogue:e,info:c,draft:o,
onChoose:i,onOwnRules:()=>p(!0)}),l("label",{class:"field row-field",children:["Stones",l("textarea",{rows:1,spellcheck:!1,placeholder:"Type or paste",value:o.row,
onInput:b=>a({row:b.currentTarget.value}),onKeyDown:b=>b.key==="Enter"&&!b.shiftKey&&g(b)})]}),l("button",{class:"button primary",children:s.isRunning?"Wait\u2026":
"Set up"}),l(M,{onClick:y,children:"Deal"}),l("button",{type:"button",class:"button","aria-expanded":h,"aria-controls":"options",onClick:()=>p(!h),children:"Opt\
ions"})]}),l("div",{id:"options",class:"options",hidden:!h,children:[c&&l(bu,{info:c,options:o.options,onEdit:a,onApply:i}),l(fu,{dealing:f}),l("fieldset",{children:[
l("legend",{children:"Reading a paste"}),l("label",{class:"check",children:[l("input",{type:"checkbox",checked:o.countFirst,onChange:b=>a({countFirst:b.currentTarget.
checked})}),"The first number is a count"]}),l("label",{class:"field",children:["Column of a table",l("input",{placeholder:"heading or number",value:o.column,onInput:b=>a(
{column:b.currentTarget.value})})]})]})]})]}),l(z,{error:s.error,options:o.options}),l("div",{role:"status",children:r.map(b=>l("p",{class:"notice",children:br(
b)},b))}),t&&l("p",{class:"rules",children:[t.presentation.rules," ",m&&`The problem asks for ${m.answer}.`]})]})}var mp=1100,pp=wr();async function fp({setup:e,moves:t},n,o){let r=await U.chooseMove({game:e.game,moves:t,strength:n,seed:pp,includeDetails:!0},{signal:o});return I(
r.choice)}function vu(e,t,n){let o=ue(ce(()=>n?fp.bind(null,e,t):void 0,[e,t,n])),{value:r}=o,s=F.value;return J(()=>{if(!r)return;let i=setTimeout(()=>F.value===
s&&L({moves:[...e.written,T(r).notation]},"replaceState"),mp);return()=>clearTimeout(i)},[e,r,s]),o}var[Jn,Su,dp,Ar,Eu]=[250,50,78,26,14],gp=34,hp=20;function bp({rounds:e,outcome:t}){let n=[I(t?.value)];for(let{round:o,regret:r=0n}of e.toReversed())n.push(I(n.
at(-1))+(o?.player===2?-r:r));return n.reverse()}function _u({setup:e,review:t,names:n}){let[o,r]=be(),s=bp(t),a=O(e),i=Math.max(1,...s.map(S=>Number(re(S)))),[
u,c]=[a&&s.every(S=>S>=0n)?0:-i,i],m=(r-2*Ar)/(s.length-1),f=S=>Ar+S*m,h=S=>Su+(c-Number(S))/(c-u)*(Jn-Su-dp),p=s.map((S,_)=>`${f(_)},${h(S)}`).join(" "),g=`${f(
0)},${h(0n)} ${p} ${f(s.length-1)},${h(0n)}`,y=S=>e.presentation.countsPoints?B(a?S:re(S)):"",b=S=>y(S).length*Gt*Eu<Math.min(m,2*Ar),v=S=>a?y(S):S===0n?"a draw":
`${n[S>0n?0:1]} ahead ${y(S)}`,E=s.flatMap((S,_)=>S===s[_-1]?[]:`${_?`after move ${_}`:"at the start"}, ${v(S)}`);return l("div",{class:"chart",ref:o,children:r>
0&&l("svg",{role:"img","aria-label":`The result with best play: ${E.slice(0,hp).join("; ")}`,width:r,height:Jn,children:[l("text",{class:"side",x:0,y:12,children:a?
"The best score still within reach":`\u2191 ${n[0]} ahead, with best play`}),!a&&l("text",{class:"side",x:0,y:Jn-28,children:["\u2193 ",n[1]," ahead"]}),l("poly\
gon",{class:"area second",points:g}),l("svg",{width:r,height:h(0n),children:l("polygon",{class:"area first",points:g})}),l("line",{class:"axis",x1:0,x2:r,y1:h(0n),
y2:h(0n)}),l("polyline",{class:"swing",points:p}),s.map((S,_)=>{let j=_>0&&S!==s[_-1];return l("g",{transform:`translate(${f(_)} ${h(S)})`,children:[j?l("path",
{class:"mistake",d:"M0 -8 8 0 0 8 -8 0z"}):m>12&&l("circle",{r:4}),(j||_===0)&&b(S)&&l("text",{class:"value",y:S<0n?24:-14,"font-size":Eu,children:y(S)}),_%Math.
ceil(gp/m)===0&&l("text",{y:Jn-4-h(S),children:_||"move"})]},_)})]})})}var yp={0:["draw",""],1:["win","Best"],2:["draw","Inaccuracy"],3:["loss","Blunder"]};function Nu({study:e,names:t}){let{setup:n,review:o,played:r,written:s}=e,a=u=>t[u===
2?1:0],i=o?.players.map(({optimalCount:u,totalRegret:c},m)=>{let f=r.filter(({player:p})=>a(p)===t[m]).length,h=n.presentation.countsPoints&&c?`, ${c} given awa\
y`:"";return`${t[m]}: ${u} of ${he(f,"move")} best${h}.`});return l("section",{class:"card","aria-labelledby":"review",children:[l("h2",{id:"review",children:"T\
he review"}),l("p",{class:"hint",children:i?.join(" ")??(s.length===0?"No move was made.":`Games of up to ${he(vr,"move")} are reviewed.`)}),o&&l(_u,{setup:n,review:o,
names:t}),l("ol",{class:"moves judged",children:o?.rounds.map(({round:u,verdict:c,comment:m},f)=>{let{player:h,detail:p}=I(u),[g,y]=yp[c],{notation:b,words:v}=T(
{detail:p});return l("li",{children:l("button",{type:"button",class:"move",title:"Explore the position before this move",onClick:()=>L({view:"explore",moves:s.slice(
0,f)}),children:[l("span",{class:"notation",children:b}),l("span",{class:"move-words",children:[l("b",{children:[f+1,". ",O(n)?P(v):`${a(h)}: ${v}`,"."]})," ",c!==
1&&m]}),l("span",{class:"leads-to",children:l("b",{class:`badge ${g}`,children:y})})]})},f)})})]})}var Iu=[[10,"Careless"],[40,"Casual"],[70,"Strong"],[100,"Perfect"]],Tr=[6,7,8,9];async function vp(e,t){let n=e.presentation.countsPoints?$n(e.info):{minValue:1n,
maxValue:1n},o=Math.floor(Math.random()*Tr.length),r=[...Tr.slice(o),...Tr.slice(0,o)],s=O(e)?[]:r.map(i=>({length:i,winner:1})),a;for(let i of[...s,{length:r[0]}])
try{let u=await zn(e.info,e.game,{...n,...i,greedyFails:!0},t);return{...e.written,row:u,moves:[],second:!1,puzzle:!0}}catch(u){if(A.from(u).code!==N.InvalidArgument)
throw u;a=u}throw a}function wu({setup:e}){let{second:t,strength:n}=te(F),o=et(),r=Iu.some(([s])=>s===n);return l("section",{class:"card settings","aria-label":"\
Settings",children:[!O(e)&&l(G,{children:[l("h2",{children:"The opponent"}),l("div",{class:"controls",children:[l("label",{class:"field",children:["You play",l(
"select",{value:t?"second":"first",onChange:s=>L({second:s.currentTarget.value==="second",moves:[]}),children:[l("option",{children:"first"}),l("option",{children:"\
second"})]})]}),l("label",{class:"field",children:["Strength",l("select",{value:n,onChange:s=>L({strength:Number(s.currentTarget.value)},"replaceState"),children:[
Iu.map(([s,a])=>l("option",{value:s,children:[a," (",s,")"]},s)),!r&&l("option",{value:n,children:n})]})]})]})]}),l("h2",{children:"A puzzle"}),l("p",{class:"hi\
nt",children:"A row on which grabbing the most at once is a mistake. Find the better move."}),l(M,{onClick:()=>o.run(s=>vp(e,s)),children:o.isRunning?"Looking\u2026":
"Deal a puzzle"}),l(z,{error:o.error})]})}function xu({study:e,isCurrent:t}){let{setup:n,position:o,explanation:r,played:s}=e,a=te(F),i=a.second&&!O(n)?2:1,u=o.toMove===i,c=vu(e,a.strength,t&&!o.over&&!u),
[m,f]=Fe(e),[h,p]=Fe(e),g=c.value??m??h,y=u&&r.moves.length===r.legalMoveCount?Sp(r.moves):[],b=s.findLastIndex(E=>E.player===i),v=i===1?["You","Computer"]:["Co\
mputer","You"];return l(G,{children:[l("section",{class:"card stage","aria-label":"The game",children:[l("div",{class:"stage-top",children:[l("h2",{class:"headl\
ine",tabIndex:-1,"aria-live":"polite","aria-atomic":"true",children:[l("small",{children:Ep(e,i,a.puzzle)})," ",o.over?Np(e,i):u?"Your move":"The computer\u2019s mov\
e"]}),l(Bn,{setup:n,position:o,names:v})]}),l(ot,{scene:nt(e,g&&T(g)),picker:{moves:y,onPoint:f,onPick:E=>Be(e,E)}}),l("p",{class:"caption","aria-live":"polite",
children:_p(e,u,h)}),l("div",{class:"controls centred",children:[l(M,{unavailable:!u,onClick:()=>p(r.moves[0]),children:"Hint"}),l(M,{unavailable:b<0,onClick:()=>L(
{moves:e.written.slice(0,b)}),children:"Undo"}),l(M,{primary:o.over,unavailable:e.written.length===0,onClick:()=>L({moves:[]}),children:"Start again"})]}),l(z,{
error:c.error,canRetry:!0})]}),l("div",{class:"columns",children:[o.over?l(Nu,{study:e,names:v}):l(Ip,{study:e,moves:y,isYourTurn:u,onPoint:f}),l(wu,{setup:n})]})]})}
function Sp(e){return e.toSorted((t,n)=>Fn(T(t).notation,T(n).notation))}function Ep({setup:e,position:t,played:n},o,r){let s=n.at(-1);return t.over?"The game i\
s over":s?`${s.player===o?"You":"The computer"} chose to ${T(s).words}${Ne(e,s.gain)}.`:r?"A puzzle: the greedy move is a mistake":"A new game"}function _p({setup:e,
position:t},n,o){return o?`Hint: ${T(o).words}${Ne(e,o.gain)}.`:t.over?"The review below shows how it went.":n?"Choose a move below.":""}function Np({setup:e,outcome:{
value:t=0n,winner:n},review:o},r){if(O(e)){let s=o?.players[0]?.totalRegret;return`You scored ${B(t)}${s===void 0?"":s===0n?", the most possible":` of a possibl\
e ${B(t+s)}`}`}return n===3?"It is a draw":P(`${Un(r,n)?"you win":"the computer wins"}${Lt(e,t)}`)}function Ip({study:e,moves:t,isYourTurn:n,onPoint:o}){let{setup:r,
position:s}=e,[a,i]=be();return l("section",{class:"card","aria-labelledby":"choices",children:[l("h2",{id:"choices",children:"Your moves"}),l("ol",{class:"move\
s",ref:a,children:t.map((u,c)=>l(rt,{setup:r,detail:T(u),mover:s.toMove,width:i,onClick:()=>Be(e,u),onPoint:m=>o(m?u:void 0),children:r.presentation.countsPoints&&
l("b",{children:Gn(u.gain)})},c))}),!n&&l("p",{class:"hint",children:"Wait for the computer."}),n&&t.length===0&&l(Kn,{study:e})]})}var Au=2e4;function Ft(e){return/^[\w@%+=:,./-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}var Tu=e=>`<<'END'
${e}
END`;function wp({setup:e,written:t}){let n=e.written.options.flatMap(({name:i,value:u})=>{let c=e.info.options.find(f=>Rr(f.name)===Rr(i)),m=`--${pe(c?.name??i)}`;
return c?.placeholder!==""?[m,u.trim()]:Rr(u)==="true"?[m]:[]}),o=t.length>0?["--moves",t.join(",")]:[],r=e.values.join(" ")||"'[]'",s=[...n,...o].map(Ft),a=r.length>
Au?["--file -",...s,Tu(r)]:[r,...s];return["stonewise explain",Ft(e.written.game),...a].join(" ")}var Rr=e=>e.toLowerCase().replace(/[-_ ]/g,"");function Ru(e){
let t=V(pr,{game:e.setup.game,moves:e.moves}),n=Sn(pr,t,{useProtoFieldName:!0}),o=m=>n.length>Au?[m,Tu(n)]:[Ft(n)],r=Ot()?['-H "authorization: Bearer $TOKEN"']:
[],s=`${Rt.typeName}/${Rt.method.explain.name}`,a=qe.protocol==="https:",i=Ft(`${qe.hostname}:${qe.port||(a?443:80)}`),[u="",...c]=o("@");return[["Command line",
wp(e)],["curl",["curl",...r,Ft(new URL(s,qe).href),"--json",...o("@-")].join(" ")],["grpcurl",["grpcurl",...a?[]:["-plaintext"],...r,"-d",u,i,s,...c].join(" ")]]}var[Hn,De,xp,Mu]=[860,30,92,44],Ap=16,Tp=["fill","stroke","stroke-width","stroke-dasharray","font-family","font-size","font-weight","text-anchor","dominant-base\
line"];function Rp(e){let{setup:t,played:n,explanation:o}=e,r=[...n,...o.line],s=r.slice(Math.max(0,n.length-Ap)).map(a=>{let i=O(t)?"":`${K(a.player)} player: `;
return{scene:Ie(t,T(a),a.player,r),caption:`${a.number}. ${P(i+T(a).words)}${Ne(t,a.gain)}`}});return s.length>0?s:[{scene:nt(e),caption:"No move is left"}]}function Mp({
study:e}){let{setup:t,outcome:n,position:o,written:r}=e,s=xp,a=Rp(e).map(({scene:u,caption:c})=>{let[m,f]=[Wn(u,Hn-2*De),s];return s+=Mu+m.height,l("g",{transform:`\
translate(${De} ${f+Mu})`,children:[l("text",{class:"figure-caption",y:-14,children:c}),l(Ut,{scene:u,layout:m}),l(Yn,{scene:u,layout:m})]},c)}),i=o.over?"":r.length>
0?`with best play after move ${r.length}, `:"with best play ";return l("svg",{class:"figure",width:Hn,height:s+De,viewBox:`0 0 ${Hn} ${s+De}`,children:[l("title",
{children:t.presentation.title}),l("rect",{class:"figure-paper",width:Hn,height:s+De}),l("text",{class:"figure-title",x:De,y:48,children:t.presentation.title}),
l("text",{class:"figure-caption",x:De,y:76,children:[P(i+tt(t,n)),"."]}),a]})}function ku(e){let t=document.body.appendChild(document.createElement("div"));ut(l(
Mp,{study:e}),t);for(let r of t.querySelectorAll("rect, ellipse, path, text")){let s=getComputedStyle(r);for(let a of Tp)r.setAttribute(a,s.getPropertyValue(a))}
let n=new XMLSerializer().serializeToString(t.firstChild);ut(null,t),t.remove();let o=URL.createObjectURL(new Blob([n],{type:"image/svg+xml"}));Object.assign(document.
createElement("a"),{href:o,download:"stonewise.svg"}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4)}var Ou=2e3;function Cu({study:e}){let[t,n]=R(!1);return l(G,{children:[l(M,{onClick:()=>n(!0),children:"Share"}),t&&l(kp,{study:e,onClose:()=>n(!1)})]})}function kp({
study:e,onClose:t}){let n=W(null);H(()=>n.current?.showModal(),[]);let o=ss();return l("dialog",{ref:n,class:"card share","aria-labelledby":"share",onClose:t,children:[
l("h2",{id:"share",children:"Share this position"}),o?l(Lu,{name:"Link",text:o}):l("p",{class:"notice",children:"This row is too long for a link."}),Ru(e).map(([
r,s])=>l(Lu,{name:r,text:s},r)),l("div",{class:"controls apart",children:[l(M,{primary:!0,onClick:()=>ku(e),children:"Save the figure"}),l(M,{onClick:()=>n.current?.
close(),children:"Close"})]})]})}function Lu({name:e,text:t}){let n=W(null),[o,r]=R("");H(()=>{o==="selected"&&n.current?.select()},[o]);let s=()=>{Promise.resolve().
then(()=>navigator.clipboard.writeText(t)).then(()=>r("copied"),()=>r("selected"))},a=t.length>Ou&&o!=="selected";return l("div",{class:"copyable",children:[l("\
label",{class:"field",children:[e,l("textarea",{ref:n,readOnly:!0,rows:2,value:a?`${t.slice(0,Ou)}\u2026`:t})]}),l(M,{label:`Copy: ${e}`,onClick:s,children:"Cop\
y"}),l("small",{role:"status",children:{"":"",copied:"Copied.",selected:"Selected. Copy it with your browser."}[o]})]})}var kr=e=>e.remaining?.start??0,Op=e=>e.remaining?.end??0,jn=e=>Op(e)-kr(e);function st(e){return I(e.moves.find(t=>t.worth===e.net))}function at(e){return[`i=${kr(
e)}`,e.column].filter(Boolean).join(", ")}async function Vu(e,t){let n={maxMoves:0,maxRounds:0,includeTable:!0,wholeTable:!0,includeDetails:!0},o=await U.explain(
{game:e.setup.game,moves:e.moves,...n},{signal:t}),r=o.table,s=c=>I(r[c]),a=[...r.keys()].sort((c,m)=>jn(s(c))-jn(s(m))),i=[];a.forEach((c,m)=>i[c]=m);let u=[];
for(let c=a.at(-1);c!==void 0;c=st(s(c)).next)u.push(c);return{study:e,recurrence:o.recurrence,entries:r,sheets:Lp(r),order:a,ranks:i,bestLine:u}}function Lp(e){
let t=new Set(e.map(r=>`${r.toMove} ${at(r)}`)),n=({toMove:r,minTake:s,maxTake:a})=>{let i=s===a?s:`${s} to ${a}`;return t.size===e.length?r?`The ${K(r)} player\
 to move`:"":`When the ${r?`${K(r)} player`:"mover"} may take ${i}`},o=new Map;return e.forEach((r,s)=>{let a=n(r);o.set(a,(o.get(a)??new Map).set(s,r))}),Mr([...o.
keys()]).map(r=>Cp(r,I(o.get(r))))}function Mr(e){return[...new Set(e)].sort(Fn)}function Cp(e,t){let n=[...t].map(([i,u])=>{let c=`i=${kr(u)}`;return u.column?
{cell:i,row:c,column:u.column}:{cell:i,row:"net",column:c}}),o=Mr(n.map(({row:i})=>i)),r=Mr(n.map(({column:i})=>i)),s=new Map(n.map(({cell:i,row:u,column:c})=>[
`${u} ${c}`,i])),a=o.map(i=>r.map(u=>s.get(`${i} ${u}`)));return{caption:e,rowHeadings:o,columnHeadings:r,cells:a}}function Qn(e,t=0n){return e.presentation.countsPoints?B(t):t>0n?"win":"loss"}function Gu({study:{setup:e},entries:t},n){let o=n.next===void 0?void 0:I(t[n.next]),
r=Qn(e,n.worth);if(!e.presentation.countsPoints)return`${o?`leaves a ${Qn(e,o.net)}`:"last move"}: ${r}`;let s=o?.net??0n;return`${B(n.gain)} ${O(e)?"+":"\u2212"}\
 ${s<0n?`(${B(s)})`:s} = ${r}`}function Uu({model:e,cell:t,onChoose:n}){let o=t===void 0?void 0:e.entries[t];return l("section",{class:"card cell-card","aria-la\
bel":"The chosen cell",children:[l("h2",{class:"headline",tabIndex:-1,"aria-live":"polite","aria-atomic":"true",children:[l("small",{children:o?`Cell ${at(o)}: ${he(
jn(o),"stone")}`:"The table is empty"})," ",o?P(Gu(e,st(o))):"Start with the fewest stones"]}),o&&l(Vp,{model:e,entry:o,onChoose:n}),l("p",{class:"hint",children:e.
recurrence})]})}function Vp({model:e,entry:t,onChoose:n}){let{setup:o}=e.study,[r,s]=Fe(t),a=O(o)?"its points plus the cell that it leads to":"its points minus \
the cell that it leaves to the other player";return l(G,{children:[l(ot,{indexed:!0,scene:Ie(o,T(r??st(t)),t.toMove||1)}),l("p",{class:"hint",children:o.presentation.
countsPoints?`A move is worth ${a}. The cell takes the largest.`:"A cell is a win if any of its moves is."}),l("ol",{class:"moves terms",children:t.moves.map((i,u)=>{
let[c,m]=[()=>s(i),()=>s(void 0)],f=i.next===void 0?void 0:I(e.entries[i.next]);return l("li",{children:l("button",{type:"button",class:"move",onClick:()=>i.next!==
void 0&&n(i.next),onPointerMove:c,onPointerLeave:m,onFocus:c,onBlur:m,children:[l("span",{class:"notation",children:T(i).notation}),l("span",{class:"move-words",
children:f?`leads to ${at(f)}`:"ends the game"}),l("span",{class:"leads-to",children:[i.worth===t.net&&l("small",{children:"best"})," ",l("b",{class:i.worth===t.
net?"badge win":"badge",children:Gu(e,i)})]})]})},u)})})]})}var Gp={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};function Up({cells:e},t,n,[o,r]){return e.flatMap((a,i)=>a.flatMap((u,c)=>{let[m,f]=[i-
t,c-n],[h,p]=[m*o+f*r,Math.abs(m*r+f*o)];return u!==void 0&&h>0?{cell:u,along:h,across:p}:[]})).sort((a,i)=>a.across-i.across||a.along-i.along)[0]?.cell}function Fp(e){
let t=e?.querySelector(".chosen")?.parentElement;if(!e||!t)return;let n=(o,r,s,a)=>Math.min(Math.max(o,r+2*s-a),r-s);e.scrollLeft=n(e.scrollLeft,t.offsetLeft,t.
offsetWidth,e.clientWidth),e.scrollTop=n(e.scrollTop,t.offsetTop,t.offsetHeight,e.clientHeight)}function Fu({model:e,sheet:t,filled:n,chosen:o,onChoose:r}){let{
study:s,entries:a,ranks:i,bestLine:u}=e,c=new Set(o===void 0?[]:a[o]?.moves.map(y=>y.next)),m=t.cells.flat().filter(y=>y!==void 0),f=o!==void 0&&m.includes(o)?o:
m[0],h=W(null);H(()=>Fp(h.current),[o]);let p=(y,b,v)=>{let E=Gp[y.key],S=E&&!y.altKey?Up(t,b,v,E):void 0;S!==void 0&&(y.preventDefault(),document.getElementById(
`cell-${S}`)?.focus(),r(S))},g=(y,b,v)=>{let[E,S]=[I(a[y]),I(i[y])<n],_=n===a.length?u.indexOf(y)+1:0,[j,Te]=[Qn(s.setup,E.net),T(st(E)).notation],we=["cell",!S&&
"empty",y===o&&"chosen",c.has(y)&&"source",_>0&&"on-line"];return l("button",{type:"button",id:`cell-${y}`,class:we.filter(Boolean).join(" "),tabIndex:y===f?0:-1,
"aria-pressed":y===o,onClick:()=>r(y),onKeyDown:Q=>p(Q,b,v),children:[l("span",{class:"spoken",children:[at(E),": ",!S&&"empty"]}),S&&l("b",{children:j}),S&&l("\
small",{children:[l("span",{class:"spoken",children:", best move "}),Te]}),_>0&&l("i",{class:"step",children:[l("span",{class:"spoken",children:", on the best l\
ine at "}),_]}),c.has(y)&&l("span",{class:"spoken",children:", used by the chosen cell"})]})};return l("div",{class:"sheet",ref:h,children:l("table",{children:[
t.caption&&l("caption",{children:t.caption}),l("thead",{children:l("tr",{children:[l("td",{}),t.columnHeadings.map(y=>l("th",{scope:"col",children:y},y))]})}),l(
"tbody",{children:t.cells.map((y,b)=>l("tr",{children:[l("th",{scope:"row",children:t.rowHeadings[b]}),y.map((v,E)=>l("td",{children:v!==void 0&&g(v,b,E)},E))]},
b))})]})})}function Bu({study:e}){let{value:t,error:n}=ue(ce(()=>Vu.bind(null,e),[e]));if(t&&t.entries.length>0)return l(Bp,{model:t});let o=e.written.length>0&&l(M,{onClick:()=>L(
{moves:[]}),children:"Go to the start"});return l("section",{class:"card","aria-busy":!t&&n===void 0,children:[l("h2",{class:"headline",tabIndex:-1,children:"Th\
e table"}),l(z,{error:n,canRetry:!0,children:l("span",{children:"Make some moves first, or set up a shorter row."})}),t&&l("p",{class:"notice",children:["No mov\
e is left, so there is nothing to work out. ",o]})]})}function Bp({model:e}){let{study:t,order:n,ranks:o}=e,[{filled:r,chosen:s},a]=R({filled:n.length,chosen:n.
at(-1)}),i=p=>a({filled:p,chosen:n[p-1]}),u=p=>a({filled:Math.max(r,I(o[p])+1),chosen:p}),c=r===n.length,{countsPoints:m,tableLegend:f}=t.setup.presentation,h=m?
O(t.setup)?"the best score":"how far ahead the player to move ends up":"whether the player to move wins";return l("div",{class:"columns table-view",children:[l(
"section",{class:"card","aria-labelledby":"table",children:[l("h2",{id:"table",children:"The table"}),l("p",{class:"hint",children:["A cell holds ",h,", for the\
 stones from i ",f,"."]}),l("div",{class:"controls",children:[l(M,{icon:"start",label:"Empty the table",unavailable:r===0,onClick:()=>i(0)}),l(M,{icon:"back",label:"\
One cell back",unavailable:r===0,onClick:()=>i(r-1)}),l(M,{primary:!0,onClick:()=>i(c?1:r+1),children:c?"Fill step by step":"Fill the next cell"}),l(M,{icon:"en\
d",label:"Fill every cell",unavailable:c,onClick:()=>i(n.length)}),l("input",{type:"range","aria-label":"Cells filled",min:0,max:n.length,value:r,onInput:p=>i(p.
currentTarget.valueAsNumber)})]}),l("div",{class:"sheets",children:e.sheets.map(p=>l(Fu,{model:e,sheet:p,filled:r,chosen:s,onChoose:u},p.caption))}),l("ul",{class:"\
key",children:[l("li",{children:[l("i",{class:"cell chosen"})," chosen"]}),l("li",{children:[l("i",{class:"cell source"})," made from"]}),l("li",{children:[l("i",
{class:"step",children:"1"})," best play, in order"]})]})]}),l(Uu,{model:e,cell:s,onChoose:u})]})}function Dp(e){let t=te(F),n=t.game!==""&&t.row!==void 0,o=ue(ce(()=>e&&!n?Di.bind(null,e,t):void 0,[e,n,t]));H(()=>o.value&&L(o.value,"replaceState"),[o.value]);
let r=lt(t),s=ce(()=>e&&n?Pi.bind(null,e,t):void 0,[e,n,r]),a=ue(s);return{setup:a.value,error:o.error??a.error}}function Du(e){let{setup:t,error:n}=Dp(e),o=te(
F).moves.join(" "),r=ue(ce(()=>t&&Zi.bind(null,t,o?o.split(" "):[]),[t,o])),s=n??r.error;J(()=>s===void 0?void 0:F.listen(kt),[s]);let a=s===void 0||r.latest?.setup===
t?r.latest:void 0;return{setup:t,shown:a,isCurrent:r.value!==void 0,error:s}}var Pp={explore:cu,table:Bu,play:xu},Zp=e=>U.listGames({},{signal:e});function Xp(e){let t=W(e);J(()=>{t.current!==void 0&&document.activeElement===document.body&&
document.querySelector(".headline")?.focus({preventScroll:!0}),t.current=e},[e])}function Pu(){let e=te(F),t=ue(Zp),{setup:n,shown:o,isCurrent:r,error:s}=Du(t.value),
a=t.error??s,i=!r&&a===void 0,u=Pp[e.view];return Xp(o),J(()=>{document.title=n?`${n.presentation.title} \xB7 stonewise`:"stonewise"},[n]),l(G,{children:[l("hea\
der",{class:"top",children:[l("h1",{children:[l("img",{src:"icon.svg",alt:"",width:28,height:28})," stonewise"]}),l(Wp,{current:e.view}),o&&l(Cu,{study:o})]}),l(
"main",{"aria-busy":i,children:[t.value&&l(yu,{catalogue:t.value,setup:n}),l(z,{error:a,options:e.options,canRetry:!0,children:n&&e.moves.length>0&&l(M,{onClick:()=>L(
{moves:[]}),children:"Go to the start"})}),o&&l("div",{class:"view",inert:o.setup!==n,children:l(u,{study:o,isCurrent:r})})]}),l("footer",{children:["stonewise ",
t.value?.version," \xB7 ",l("a",{href:"licenses.txt",children:"Licences"})]})]})}function Wp({current:e}){return l("nav",{class:"views","aria-label":"Views",children:uo.
map(t=>l("button",{type:"button","aria-current":t===e?"page":void 0,onClick:()=>L({view:t}),children:P(t)},t))})}ut(l(Pu,{}),document.getElementById("page"));
